"""Deletes what has expired."""

from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Exists, OuterRef
from django.utils import timezone

from community.models import Player
from community.services import purging as community
from config.base import idempotency, resting
from games.models import DailyEntry, Match, Skill

# SQLite makes every move wait while a batch is deleted.
_BATCH = 10


def purge() -> None:
    idempotency.purge()
    community.purge()
    if settings.KEEP_MATCHES_DAYS:
        _purge_matches(timedelta(days=settings.KEEP_MATCHES_DAYS))
    if connection.vendor == "sqlite":
        # Deleted names and texts would otherwise linger in the write-ahead log.
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def purge_orphans() -> None:
    """A release without these tables leaves their rows behind when it deletes a player."""
    gone = ~Exists(Player.objects.filter(id=OuterRef("player_id")))
    for model in (Skill, DailyEntry):
        # The search comes first, so that SQLite's write lock is not held for it.
        for id_ in list(model.objects.filter(gone).values_list("id", flat=True)):
            model.objects.filter(id=id_).delete()


def _purge_matches(age: timedelta) -> None:
    limit = timezone.now() - age
    # A match is made before it last changes, and only `created_at` has an index.
    old = Match.objects.filter(due_at__isnull=True, created_at__lt=limit, changed_at__lt=limit)
    while ids := list(old.order_by("created_at").values_list("id", flat=True)[:_BATCH]):
        with resting.then_rest():
            old.filter(id__in=ids).only("id").delete()
