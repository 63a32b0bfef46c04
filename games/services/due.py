"""Does whatever a match is due for. It is safe to call at any time, and any number of times."""

import logging
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from config.base import database, metrics
from games.models import Match, storing
from games.services import (
    clocks,
    cpu_turns,
    lobby,
    presence,
    timeouts,
    unreadable,
    unseating,
    uptime,
)
from games.services.changes import Change, Outdated

logger = logging.getLogger(__name__)
MOST_FAILURES = 5


def advance(match_id: UUID) -> None:
    match = storing.load(match_id)
    if match is None or match.over or not unreadable.can_read(match):
        return
    try:
        _do_what_is_due(match)
    except Outdated:
        pass  # Whoever changed the match has also seen to what comes next.
    except Exception as error:
        if database.is_outage(error):
            raise  # The match stays due, and this is not its failure.
        logger.exception("A step of match %s failed", match_id)
        metrics.count("tefuda_failed_steps_total")
        _count_failure(match_id)


def _do_what_is_due(match: Match) -> None:
    match, now = presence.call_roll(unseating.close_if_turned_off(match)), timezone.now()
    if match.over:
        return
    if clocks.cpu_is_next(match):
        cpu_turns.play_run(match)
    elif match.deadline and match.deadline <= now:
        # During an outage the match stays due, and the sweeper keeps coming back to it.
        if uptime.has_run_out(match, match.deadline):
            timeouts.time_out(match)
    elif (start := clocks.quick_start(match)) and start <= now:
        lobby.start_with_cpus(match)
    elif clocks.expiry(match) <= now:
        _abandon(match, "idle")
    elif match.due_at != (due_at := clocks.due_at(match, now)):
        Match.objects.filter(id=match.id, version=match.version).update(due_at=due_at)


def _count_failure(match_id: UUID) -> None:
    match = Match.objects.get(id=match_id)
    failures = match.failures + 1
    if failures >= MOST_FAILURES:
        logger.critical("Abandoning match %s after %d failed steps", match_id, failures)
        _abandon(match, "error")
    else:
        retry_at = timezone.now() + timedelta(seconds=2**match.failures)
        unchanged = Match.objects.filter(id=match_id, version=match.version)
        unchanged.update(failures=failures, due_at=retry_at)


def _abandon(match: Match, reason: str) -> None:
    change = Change(match)
    change.abandon(reason)
    change.save()
