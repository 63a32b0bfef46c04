"""Bug reports, which only staff read."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction

from community.models import BugReport, Release
from community.services import hooks, players, releases, writing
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
        return report.id

    writing.require_body(report.body)
    player, game = players.lock(report.player_id), report.game
    return BugReport.objects.get(id=idempotency.once(player.id, key, make))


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
