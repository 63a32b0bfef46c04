"""Finds overdue matches in the database and advances them itself. Several sweepers may run."""

import logging
from collections.abc import Callable
from datetime import timedelta
from threading import Event
from time import monotonic

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from config.base import database, idempotency
from games.models import Match
from games.services import due

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.2
PURGE_SECONDS = 3600
# If a sweeper dies while it has a match, another takes it after this long.
LEASE = timedelta(seconds=3)
_BATCH = 50


def run(stop: Event) -> None:
    next_purge = monotonic()
    while not stop.is_set():
        if not _survive(sweep):
            stop.wait(PAUSE_SECONDS)
        if monotonic() >= next_purge:
            next_purge = monotonic() + PURGE_SECONDS
            _survive(purge)


def sweep() -> int:
    """Advance a batch of overdue matches, and say how many."""
    overdue = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    advanced = 0
    for match_id, due_at in overdue.values_list("id", "due_at")[:_BATCH]:
        if Match.objects.filter(id=match_id, due_at=due_at).update(due_at=timezone.now() + LEASE):
            due.advance(match_id)
            advanced += 1
    return advanced


def purge() -> None:
    idempotency.purge()


def _survive(work: Callable[[], int | None]) -> int | None:
    try:
        with database.usable_connection():
            return work()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database is unavailable: %s", str(error).partition("\n")[0])
    except Exception:
        logger.exception("A sweep failed")
    return None
