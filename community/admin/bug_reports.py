"""Bug reports: sorting them out, and tying them to the release that fixed them."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.admin import history, stale
from community.admin.downloads import csv_download
from community.admin.lists import (
    ChoiceFilter,
    ExportedList,
    ListWithPages,
    moment,
    selection_fields,
    tag,
    typed,
)
from community.admin.pages import page
from community.models import BugReport, Release
from community.models.releases import version_order
from community.services import bug_reports

Status = BugReport.Status
TONES = {"new": "warn", "confirmed": "bad", "fixed": "good", "closed": ""}


def _releases(**which: object) -> QuerySet[Release]:
    return Release.objects.filter(**which).order_by("game", "-version_order", "-date")


class VersionFilter(ChoiceFilter):
    title, parameter_name = _("game version"), "game_version"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        versions = BugReport.objects.values_list("game_version", flat=True).distinct()
        newest_first = sorted(versions, key=version_order, reverse=True)
        return [(version, version or gettext("Unknown")) for version in newest_first]


class BrowserFilter(ChoiceFilter):
    title, parameter_name = _("browser"), "browser"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        browsers = BugReport.objects.values_list("browser", flat=True).distinct()
        return [(browser, browser or gettext("Unknown")) for browser in sorted(browsers)]


class ReportForm(stale.EditForm):
    class Meta:
        model = BugReport
        fields = ["status", "fixed_in", "notes"]
        widgets = {"status": forms.RadioSelect, "notes": forms.Textarea({"rows": 5})}
        help_texts = {"fixed_in": _("This is cleared if you change the status from Fixed.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fixed_in: Any = self.fields["fixed_in"]
        fixed_in.queryset = _releases(game=self.instance.game)

    def clean(self) -> dict[str, Any]:
        """Choosing a release marks the report fixed, unless another status was chosen with it."""
        chosen = self.cleaned_data
        if chosen.get("fixed_in") and "fixed_in" in self.changed_data:
            if "status" in self.changed_data and chosen.get("status") != Status.FIXED:
                self.add_error("fixed_in", gettext("Only a fixed report can name a release."))
            chosen["status"] = Status.FIXED
        return chosen


class ReleaseForm(forms.Form):
    release = forms.ModelChoiceField(_releases(), label=_("Release"))


@admin.register(BugReport)
class BugReportList(ExportedList, ListWithPages):
    section, title = "games", _("Bug reports")
    can = ["change"]
    change_list_template = "console/bug_reports.html"
    list_display = ["summary", "progress", "game", "version", "used", "fix", "reported"]
    list_filter = ["status", "game", VersionFilter, BrowserFilter]
    list_select_related = ["fixed_in"]
    lookups = ["player", "fixed_in"]
    ordering = ["-created_at", "-id"]
    search_fields = ["body", "notes", "device"]
    search_help_text = _("Search the text")
    actions = ["confirm", "mark_fixed", "close"]

    @admin.display(description=_("text"))
    def summary(self, report: BugReport) -> str:
        return typed(" ".join(report.body.split()), 70)

    @admin.display(description=_("status"), ordering="status")
    def progress(self, report: BugReport) -> str:
        return tag(report.get_status_display(), TONES[report.status])

    @admin.display(description=_("version"))
    def version(self, report: BugReport) -> str:
        return report.game_version

    @admin.display(description=_("browser / device"), ordering="browser")
    def used(self, report: BugReport) -> str:
        return typed(" / ".join(filter(None, [report.browser, report.device])), 60)

    @admin.display(description=_("fixed in"), ordering="fixed_in__version_order")
    def fix(self, report: BugReport) -> str:
        return str(report.fix.version or report.fix.date) if report.fix else ""

    @admin.display(description=_("reported"), ordering="created_at")
    def reported(self, report: BugReport) -> str:
        return moment(report.created_at)

    @admin.action(description=_("Mark as confirmed"), permissions=["change"])
    def confirm(self, request: HttpRequest, reports: QuerySet[BugReport]) -> None:
        _record(request, bug_reports.set_status(stale.as_shown(request, reports), Status.CONFIRMED))

    @admin.action(description=_("Close without a fix"), permissions=["change"])
    def close(self, request: HttpRequest, reports: QuerySet[BugReport]) -> None:
        _record(request, bug_reports.set_status(stale.as_shown(request, reports), Status.CLOSED))

    @admin.action(description=_("Mark as fixed in a release"), permissions=["change"])
    def mark_fixed(self, request: HttpRequest, reports: QuerySet[BugReport]) -> HttpResponse | None:
        form = ReleaseForm(request.POST if "release" in request.POST else None)
        if not form.is_valid():
            title = _("Mark as fixed in a release")
            return page(request, "mark_fixed", title, form=form, again=selection_fields(request))
        release = form.cleaned_data["release"]
        if others := reports.exclude(game=release.game).count():
            text = gettext("Skipped, because they are about another game: %d")
            messages.warning(request, text % others)
        _record(request, bug_reports.mark_fixed(stale.as_shown(request, reports), release))
        return None

    def export(self, rows: QuerySet[BugReport]) -> HttpResponse:
        return csv_download("bug-reports", _export_rows(rows))

    def row_page(self, request: HttpRequest, row: BugReport) -> HttpResponse:
        row.fixed_in = row.fix
        form = ReportForm(request.POST or None, instance=row)
        if not form.is_valid():
            return page(request, "bug_report", _("Bug report"), report=row, form=form)
        bug_reports.save(row)
        _record(request, [row], notes_changed="notes" in form.changed_data)
        return self.response_post_save_change(request, row)


def _record(request: HttpRequest, changed: list[BugReport], notes_changed: bool = False) -> None:
    def state(report: BugReport) -> str:
        parts = [report.get_status_display(), report.fix, notes_changed and gettext("Notes edited")]
        return " / ".join(str(part) for part in parts if part)

    history.record(request, ((report, state(report)) for report in changed))
    if changed:
        messages.success(request, gettext("Bug reports changed: %d") % len(changed))
    else:
        messages.warning(request, gettext("Nothing was changed"))


def _export_rows(reports: QuerySet[BugReport]) -> Iterator[list[object]]:
    """The export leaves out the player, since a file may be passed to people outside the staff."""
    plain = ("game", "game_version", "client_version", "browser", "body", "notes", "match_id")
    columns = ("created_at", "status", *plain, "fixed_in", "device")
    fields: Any = map(BugReport._meta.get_field, columns)
    yield ["ID", *(field.verbose_name for field in fields)]
    for report in reports.iterator():
        yield [
            report.id,
            f"{timezone.localtime(report.created_at):%Y-%m-%d %H:%M}",
            report.get_status_display(),
            *(getattr(report, name) or "" for name in plain),
            report.fix or "",
            report.device,
        ]
