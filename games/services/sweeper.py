"""Finds overdue matches in the database and advances them itself. Several sweepers may run."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from threading import Event, Thread
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from community.services import second_readings
from community.services.importing import jobs
from community.services.studio import dispatcher
from config.base import database
from config.base.problems import UNAVAILABLE
from games.models import Match, Participant, SetAside, storing
from games.services import clocks, due, leaderboards, packing, purging, unreadable, waiting_turns

logger = logging.getLogger("tefuda.sweeper")

PAUSE_SECONDS = 0.2
PURGE_SECONDS = 3600
ORPHAN_SECONDS = 86_400
REMINDER_SECONDS = 30
STUDIO_SECONDS = 1
LEADERBOARD_SECONDS = 60
# If a sweeper dies while it has a match, another takes it after this long.
LEASE = timedelta(seconds=3)
# An unreadable match is looked at again after this long, by a sweeper that may be a newer one.
SET_ASIDE_FOR = timedelta(minutes=1)
MOST_OVERDUE = 100
_BATCH = 50


def run(stop: Event) -> None:
    logger.info("The sweeper is ready")
    # A long purge must not hold up a clock.
    _repeat(purging.purge, PURGE_SECONDS, stop)
    _repeat(purging.purge_orphans, ORPHAN_SECONDS, stop)
    _repeat(leaderboards.drop_the_lapsed, LEADERBOARD_SECONDS, stop)
    if settings.ENCODER:
        _repeat(second_readings.make_up_for_lost_tasks, REMINDER_SECONDS, stop)
    Thread(target=_serve_the_studio, args=(stop,), name="studio", daemon=True).start()
    Thread(target=packing.keep_packing, args=(stop,), name="packer", daemon=True).start()
    database.in_background(_look_again_at_set_aside)
    while not stop.is_set():
        if not database.in_background(sweep):
            stop.wait(PAUSE_SECONDS)


def _look_again_at_set_aside() -> None:
    """This may be the release that can read them, so they needn't wait for their next check."""
    SetAside.objects.exclude(match_id__in=set_aside().values("id")).delete()
    SetAside.objects.update(checked_at=timezone.now() - SET_ASIDE_FOR)


def _repeat(chore: Callable[[], None], seconds: float, stop: Event) -> None:
    """Do the chore now and again, on a thread of its own that keeps no connection meanwhile."""

    def keep_doing() -> None:
        while not stop.is_set():
            database.in_background(chore)
            connection.close()
            stop.wait(seconds)

    Thread(target=keep_doing, name=chore.__name__, daemon=True).start()


def _serve_the_studio(stop: Event) -> None:
    chores = waiting_turns.announce, dispatcher.make_up_for_lost_tasks, jobs.start_waiting
    while not stop.wait(STUDIO_SECONDS):
        for chore in chores:
            database.in_background(chore)


def overdue() -> QuerySet[Match]:
    """Matches that should have been seen to by now. There are none while all is well."""
    late = Match.objects.filter(due_at__lte=timezone.now() - timedelta(seconds=1))
    return late.exclude(id__in=SetAside.objects.values("match_id"))


def set_aside() -> QuerySet[Match]:
    """Matches that are due, and wait for a release that can read them."""
    return Match.objects.filter(
        id__in=SetAside.objects.values("match_id"), due_at__lte=timezone.now()
    )


def refuse_if_behind() -> None:
    """Refuse a new match during an overload, so that the matches in play can finish."""
    many_are_due = storing.count_due(timezone.now(), at_most=MOST_OVERDUE) == MOST_OVERDUE
    if many_are_due and overdue()[MOST_OVERDUE:].exists():
        raise UNAVAILABLE(retry_after=5)


def sweep() -> int:
    """See to a batch of the matches that are due, and say how many."""
    now = timezone.now()
    if not storing.count_due(now, at_most=1):
        return 0
    aside = SetAside.objects.filter(checked_at__gt=now - SET_ASIDE_FOR).values("match_id")
    waiting = Match.objects.filter(due_at__lte=now).exclude(id__in=aside).order_by("due_at")
    seen = 0
    # Claiming takes SQLite's write lock, so it is done only when something is due.
    while seen < _BATCH and waiting.exists() and (match_id := _claim(waiting)):
        due.advance(match_id)
        seen += 1
    return seen


@transaction.atomic
def _claim(waiting: QuerySet[Match]) -> UUID | None:
    """A locked match is passed over, so that one stuck process stops no other match's clock."""
    match = waiting.select_for_update(skip_locked=True, no_key=True).first()
    if match is None:
        return None
    now = timezone.now()
    if unreadable.can_read(match):
        Match.objects.filter(id=match.id).update(due_at=now + LEASE)
        if SetAside.objects.filter(match_id=match.id).delete()[0]:
            _restart_clocks(match, now)
    else:
        SetAside.objects.update_or_create(match_id=match.id, defaults={"checked_at": now})
    return match.id


def _restart_clocks(match: Match, now: datetime) -> None:
    """Nobody could act while the match was set aside, so that time counts against nobody."""
    deadline = match.deadline and clocks.new_deadline(match, now)
    Match.objects.filter(id=match.id).update(deadline=deadline, changed_at=now)
    Participant.objects.filter(match_id=match.id).update(heard_at=now)
