"""What every list of the console shares."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import PAGE_VAR, SEARCH_VAR, ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from community.admin import menu, search
from community.admin.paging import NearestPage, PagesById
from community.admin.stale import EditForm
from config.base.counts.models import RowCount

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    _ModelAdmin = admin.ModelAdmin[Any]
else:
    _ModelAdmin = admin.ModelAdmin


class ConsoleList(_ModelAdmin):
    """A list that is in the menu, and read-only unless a subclass says otherwise."""

    section: str
    title: "StrOrPromise"
    lead: "StrOrPromise" = ""
    can: Sequence[str] = ()
    # Links may narrow the list by these query parameters, as well as by the filters' own.
    lookups: Sequence[str] = ()
    # If the list is narrowed only by this model's key, its length is read from there.
    counted_in: type[RowCount] | None = None

    change_list_template = "console/list.html"
    change_form_template = "console/form.html"
    delete_confirmation_template = "console/delete.html"
    object_history_template = "console/history.html"
    form = EditForm
    list_per_page = 50
    list_max_show_all = 0
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def __init__(self, model: type[Model], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        app, name = self.opts.app_label, self.opts.model_name
        url_name, permission = f"{app}_{name}_changelist", f"{app}.view_{name}"
        menu.add(menu.Entry(self.section, self.title, url_name, permission))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return "add" in self.can and super().has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return "change" in self.can and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return "delete" in self.can and super().has_delete_permission(request, obj)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any column by default, so `?seed__startswith=` could reveal a secret."""
        exact = [f"{each}__exact" for each in self.list_filter if isinstance(each, str)]
        named = [getattr(each, "parameter_name", None) for each in self.list_filter]
        return lookup in (*self.lookups, *named, *exact)

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Any], per_page: int, *_: Any, **__: Any
    ) -> NearestPage:
        asked, counts = narrowing(request), self.counted_in
        if counts and asked is not None and asked.keys() <= set(counts.key):
            return self.pages_of(request, queryset.values("pk"), counts.total(**asked))
        return NearestPage(queryset, per_page)

    def pages_of(
        self, request: HttpRequest, ids: QuerySet[Any, Any], count: int | None = None
    ) -> PagesById:
        # Given the filters again, SQLite would find a page's rows by them and not by their ids.
        rows = self.get_queryset(request).order_by(*self.get_ordering(request), "-pk")
        return PagesById(ids, rows, self.list_per_page, count)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return search.matching(request, queryset, list(self.search_fields), search_term), False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"title": capfirst(self.title), "lead": self.lead} | (extra_context or {})
        response = super().changelist_view(request, context)
        if isinstance(response, TemplateResponse) and "cl" in (
            shown := response.context_data or {}
        ):
            shown |= self.list_context(shown["cl"])
        return response

    def list_context(self, changelist: ChangeList) -> dict[str, Any]:
        """What the template needs beside the page's rows."""
        return {}

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        context = {"title": capfirst(self.opts.verbose_name)} | (extra_context or {})
        return super().changeform_view(request, object_id, form_url, context)


class ExportedList(ConsoleList):
    """A list whose rows, as they are filtered, can be downloaded."""

    def export(self, rows: QuerySet[Any]) -> HttpResponse:
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_export"
        view = self.admin_site.admin_view(self._export_view)
        return [path("export/", view, name=name), *super().get_urls()]

    def _export_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return self.export(self.get_changelist_instance(request).queryset)
        except IncorrectLookupParameters:
            raise BadRequest from None


class ListWithPages(ConsoleList):
    """A row opens a page of our own, in place of Django's form."""

    def row_page(self, request: HttpRequest, row: Any) -> HttpResponse:
        raise NotImplementedError

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        posted = request.method == "POST"
        if not (self.has_change_permission if posted else self.has_view_permission)(request):
            raise PermissionDenied
        if row := self.get_object(request, object_id):
            return self.row_page(request, row)
        messages.warning(request, _("That is no longer here. It may have been deleted."))
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")


class ChoiceFilter(admin.SimpleListFilter):
    """A filter on the column `parameter_name`. A subclass lists the values to offer."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        return queryset if value is None else queryset.filter(**{str(self.parameter_name): value})


def narrowing(request: HttpRequest) -> dict[str, str] | None:
    """A list's filters and search, or None if one of them is given twice."""
    asked = [
        (name.removesuffix("__exact"), value)
        for name, values in request.GET.lists()
        for value in values
        if name != PAGE_VAR and (name, value) != (SEARCH_VAR, "")
    ]
    return dict(asked) if len(dict(asked)) == len(asked) else None


def selection_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """The hidden fields with which a bulk action's own page sends the same selection again."""
    names = ("action", "select_across", "_selected_action", "opened")
    return [(name, value) for name in names for value in request.POST.getlist(name)]


def tag(label: object, tone: str = "") -> SafeString:
    return format_html('<span class="tag {}">{}</span>', tone, label)


def typed(text: str, longest: int = 120) -> SafeString:
    return format_html('<span class="typed">{}</span>', Truncator(text).chars(longest))


def moment(when: datetime) -> SafeString:
    return format_html(
        '<span class="nowrap">{}</span>', f"{timezone.localtime(when):%Y-%m-%d %H:%M}"
    )
