"""What every list of the console shares."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator, capfirst

from community.admin import menu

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
    # Beside the filters' own, the query parameters that links may narrow the list by.
    lookups: Sequence[str] = ()

    change_list_template = "console/list.html"
    list_per_page = 50
    list_max_show_all = 500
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
        """Django would filter by any column, and `?seed__startswith=` would spell out a secret."""
        filters = [each for each in self.list_filter if isinstance(each, str)]
        named = [getattr(each, "parameter_name", None) for each in self.list_filter]
        return lookup in (*self.lookups, *named) or lookup.partition("__")[0] in filters

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"title": capfirst(self.title), "lead": self.lead} | (extra_context or {})
        return super().changelist_view(request, context)


class ChoiceFilter(admin.SimpleListFilter):
    """Offers given values of the column `parameter_name`, so it needn't search the table."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        return queryset if value is None else queryset.filter(**{str(self.parameter_name): value})


def tag(label: object, tone: str = "") -> SafeString:
    return format_html('<span class="tag {}">{}</span>', tone, label)


def typed(text: str, longest: int = 120) -> SafeString:
    return format_html('<span class="typed">{}</span>', Truncator(text).chars(longest))


def moment(when: datetime) -> SafeString:
    return format_html(
        '<span class="nowrap">{}</span>', f"{timezone.localtime(when):%Y-%m-%d %H:%M}"
    )
