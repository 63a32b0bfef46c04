"""Releases and notices, which editors write in both languages."""

from typing import Any
from unicodedata import normalize

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from community.admin.lists import ConsoleList, moment, tag, typed
from community.admin.pages import language
from community.models import Notice, Release
from community.services import notices, releases


class VersionField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """Takes v1.2.0, and the １．２．０ of a Japanese keyboard."""
        typed_in = normalize("NFKC", str(super().to_python(value))).replace("。", ".")
        return typed_in.lower().removeprefix("v")


class Publications(ConsoleList):
    section = "publishing"
    can = ["add", "change", "delete"]

    @admin.display(description=_("status"), ordering="published")
    def state(self, row: Release | Notice) -> str:
        return tag(_("Published"), "good") if row.published else tag(_("Draft"), "warn")


@admin.register(Release)
class ReleaseList(Publications):
    title = _("Releases")
    lead = _("A game's version is its highest published one.")
    list_display = ["name", "state", "day", "summary"]
    list_filter = ["game", "published"]
    ordering = ["-version_order", "-date"]
    fields = ["game", "version", "date", "notes_ja", "notes_en", "published"]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "version":
            kwargs["form_class"] = VersionField
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    @admin.display(description=_("release"), ordering="version_order")
    def name(self, release: Release) -> str:
        return str(release)

    @admin.display(description=_("date"), ordering="date")
    def day(self, release: Release) -> str:
        return release.date.isoformat()

    @admin.display(description=_("text"))
    def summary(self, release: Release) -> str:
        return typed(" ".join(getattr(release, f"notes_{language()}").split()), 70)

    def save_model(self, request: HttpRequest, obj: Release, form: Any, change: bool) -> None:
        releases.save(obj)

    def delete_model(self, request: HttpRequest, obj: Release) -> None:
        releases.delete([obj.pk])


@admin.register(Notice)
class NoticeList(Publications):
    title = _("Notices")
    lead = _("To prepare a new wording, open a notice and choose Copy as a draft.")
    list_display = ["heading", "slug", "state", "updated"]
    list_filter = ["published"]
    ordering = ["slug", "-published", "-updated_at"]
    fields = ["slug", "title_ja", "body_ja", "title_en", "body_en", "published"]
    save_as = True
    change_form_template = "console/notice.html"

    @admin.display(description=_("notice"))
    def heading(self, notice: Notice) -> str:
        return typed(getattr(notice, f"title_{language()}"))

    @admin.display(description=_("updated"), ordering="updated_at")
    def updated(self, notice: Notice) -> str:
        return moment(notice.updated_at)

    def save_model(self, request: HttpRequest, obj: Notice, form: Any, change: bool) -> None:
        if "_saveasnew" in request.POST:
            obj.published = False
        notices.save(obj)

    def delete_model(self, request: HttpRequest, obj: Notice) -> None:
        notices.delete([obj.pk])
