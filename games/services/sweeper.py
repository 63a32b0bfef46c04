"""Finds overdue matches in the database and advances them itself. Several sweepers may run."""

import logging
from datetime import timedelta
from threading import Event, Thread
from uuid import UUID

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from config.base import database
from config.base.problems import UNAVAILABLE
from games.models import Match
from games.services import due, purging

logger = logging.getLogger("tefuda.sweeper")

PAUSE_SECONDS = 0.2
PURGE_SECONDS = 3600
# If a sweeper dies while it has a match, another takes it after this long.
LEASE = timedelta(seconds=3)
MOST_OVERDUE = 100
_BATCH = 50


def run(stop: Event) -> None:
    logger.info("The sweeper is ready")
    # A long purge must not hold up a clock.
    Thread(target=_keep_purging, args=(stop,), name="purger", daemon=True).start()
    while not stop.is_set():
        if not database.in_background(sweep):
            stop.wait(PAUSE_SECONDS)


def _keep_purging(stop: Event) -> None:
    while not stop.is_set():
        database.in_background(purging.purge)
        connection.close()
        stop.wait(PURGE_SECONDS)


def overdue() -> QuerySet[Match]:
    """Matches that should have been seen to by now. There are none while all is well."""
    return Match.objects.filter(due_at__lte=timezone.now() - timedelta(seconds=1))


def refuse_if_behind() -> None:
    """Called before a new match is made, so that an overload spares the matches in play."""
    if overdue()[MOST_OVERDUE:].exists():
        raise UNAVAILABLE(retry_after=5)


def sweep() -> int:
    """Advance a batch of the matches that are due, and say how many."""
    waiting = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    advanced = 0
    # Looking first spares SQLite a write lock five times a second.
    while advanced < _BATCH and waiting.exists() and (match_id := _claim(waiting)):
        due.advance(match_id)
        advanced += 1
    return advanced


@transaction.atomic
def _claim(waiting: QuerySet[Match]) -> UUID | None:
    """A locked match is passed over, so that one stuck process stops no other match's clock."""
    free = waiting.select_for_update(skip_locked=True, no_key=True)
    match_id = free.values_list("id", flat=True).first()
    if match_id:
        Match.objects.filter(id=match_id).update(due_at=timezone.now() + LEASE)
    return match_id
