"""Releases and notices, which editors write in both languages."""

from datetime import date
from typing import Any
from unicodedata import normalize

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin import history
from community.admin.lists import ConsoleList, moment, tag, typed
from community.admin.pages import language
from community.models import Notice, Release
from community.services import notices, releases


def _half_width(value: object) -> str:
    """A Japanese keyboard types full-width characters, with 。 for a dot and ー for a hyphen."""
    return normalize("NFKC", str(value or "")).translate(str.maketrans("。ー−・", ".--/")).strip()


class VersionField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return _half_width(value).lower().removeprefix("v")


class SlugField(forms.SlugField):
    def to_python(self, value: Any) -> str:
        return _half_width(value)


class DateField(forms.DateField):
    """The year must come first, since 03/01/2027 is a different day in different countries."""

    input_formats = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日"]
    default_error_messages = {"invalid": _("Write a real date, year first, such as 2027/03/01.")}

    def to_python(self, value: Any) -> date | None:
        return super().to_python(_half_width(value).replace(" ", ""))


FIELD_CLASSES = {"version": VersionField, "slug": SlugField, "date": DateField}


class Publications(ConsoleList):
    section = "publishing"
    can = ["add", "change", "delete"]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name in FIELD_CLASSES:
            kwargs["form_class"] = FIELD_CLASSES[db_field.name]
        return super().formfield_for_dbfield(db_field, request, **kwargs)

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
        reports = list(obj.fixes.all())
        what = gettext("The release that fixed it was deleted: %s") % obj
        history.record(request, ((report, what) for report in reports))
        if reports:
            text = gettext("Bug reports that no longer name a release: %d")
            messages.warning(request, text % len(reports))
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

    @admin.display(description=_("notice"))
    def heading(self, notice: Notice) -> str:
        return typed(getattr(notice, f"title_{language()}"))

    @admin.display(description=_("updated"), ordering="updated_at")
    def updated(self, notice: Notice) -> str:
        return moment(notice.updated_at)

    def save_model(self, request: HttpRequest, obj: Notice, form: Any, change: bool) -> None:
        if "_saveasnew" in request.POST:
            obj.published = False
        what = gettext("Turned into a draft, because another wording was published")
        history.record(request, ((withdrawn, what) for withdrawn in notices.save(obj)))

    def delete_model(self, request: HttpRequest, obj: Notice) -> None:
        notices.delete([obj.pk])
