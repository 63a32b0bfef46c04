"""Finds overdue matches in the database and advances them itself. Several sweepers may run."""

import logging
from datetime import timedelta
from threading import Event, Thread

from django.db import connection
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
    """Advance a batch of overdue matches, and say how many."""
    waiting = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    advanced = 0
    for match_id, due_at in waiting.values_list("id", "due_at")[:_BATCH]:
        if Match.objects.filter(id=match_id, due_at=due_at).update(due_at=timezone.now() + LEASE):
            due.advance(match_id)
            advanced += 1
    return advanced
