"""Bug reports, which only staff read."""

from collections.abc import Iterable
from uuid import UUID

from community.models import BugReport, Release


def save(report: BugReport) -> None:
    """Store the staff's fields, as from a ModelForm: `status`, `notes` and `fixed_in`."""
    fields = {"status": report.status, "notes": report.notes, "fixed_in": report.fixed_in}
    BugReport.objects.filter(id=report.id).update(**fields)


def set_status(report_ids: Iterable[UUID], status: str) -> int:
    return BugReport.objects.filter(id__in=set(report_ids)).update(status=BugReport.Status(status))


def mark_fixed(report_ids: Iterable[UUID], release: Release) -> int:
    """Reports about another game than the release's are skipped."""
    reports = BugReport.objects.filter(id__in=set(report_ids), game=release.game)
    return reports.update(status=BugReport.Status.FIXED, fixed_in=release)
