"""Bug reports, which only staff read."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from community.models import BugReport, Release
from community.services import hooks, players, releases, writing
from community.services.studio import news
from config.base import idempotency
from config.base.problems import invalid
from config.base.text import Text

_NO_MATCH = Text(
    "We couldn't find that match in this game.", "このゲームに、その対戦は見つかりませんでした。"
)


@transaction.atomic
def file(report: BugReport, key: idempotency.Key | None = None) -> BugReport:
    """Store a player's unsaved report. Its words are not screened, and a mute doesn't stop it."""

    def make() -> UUID:
        same = player.bug_reports.filter(game=game, body=report.body, match_id=report.match_id)
        if not key and (earlier := writing.just_posted(same)):
            return earlier
        if report.match_id and not hooks.matches.may_report(player.id, report.match_id, game):
            raise invalid("match", "not_found", _NO_MATCH)
        report.game_version = releases.versions().get(game, "")
        report.save(force_insert=True)
        news.bug_report_came(report)
        return report.id

    writing.require_body(report.body)
    player, game = players.lock(report.player_id), report.game
    return BugReport.objects.get(id=idempotency.once(player.id, key, make))


def save(report: BugReport) -> None:
    """Store `status`, `notes` and `fixed_in`. Only a fixed report keeps its release."""
    report.fixed_in = report.fix
    fields = {"status": report.status, "notes": report.notes, "fixed_in": report.fixed_in}
    BugReport.objects.filter(id=report.id).update(**fields)


def set_status(report_ids: Iterable[UUID], status: str) -> list[BugReport]:
    """Return the reports that changed. They no longer name a release."""
    reports = BugReport.objects.filter(id__in=set(report_ids)).exclude(status=status)
    return _change(reports, BugReport.Status(status), None)


def mark_fixed(report_ids: Iterable[UUID], release: Release) -> list[BugReport]:
    """Return the reports that changed. Those about another game than the release's are skipped."""
    fixed = BugReport.Status.FIXED
    reports = BugReport.objects.filter(id__in=set(report_ids), game=release.game)
    return _change(reports.exclude(status=fixed, fixed_in=release), fixed, release)


def _change(reports: QuerySet[BugReport], status: str, release: Release | None) -> list[BugReport]:
    changed = BugReport.objects.filter(id__in=list(reports.values_list("id", flat=True)))
    changed.update(status=status, fixed_in=release)
    return list(changed.select_related("fixed_in"))
