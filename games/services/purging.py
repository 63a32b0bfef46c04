"""Deletes what has expired."""

from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone

from community.services import purging as community
from config.base import idempotency
from games.models import Match

_BATCH = 100


def purge() -> None:
    idempotency.purge()
    community.purge()
    if settings.KEEP_MATCHES_DAYS:
        _purge_matches(timedelta(days=settings.KEEP_MATCHES_DAYS))
    if connection.vendor == "sqlite":
        # Deleted names and texts would otherwise linger in the write-ahead log.
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _purge_matches(age: timedelta) -> None:
    """The transactions are small, because SQLite makes every move wait while one runs."""
    old = Match.objects.filter(due_at__isnull=True, changed_at__lt=timezone.now() - age)
    ids = list(old.values_list("id", flat=True))
    for first in range(0, len(ids), _BATCH):
        old.filter(id__in=ids[first : first + _BATCH]).delete()
