"""Puts events in order, and reads them.

Transactions don't commit in the order of their rows' ids, so a reader that went by id would skip a
late one. Instead, an event gets its position once it has committed, from one process at a time.
The same transaction makes its deliveries.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from community.models import Delivery, ServerEvent, Webhook
from community.services.studio import accounts
from config.base import resting
from config.base.statements import column_values, on_postgresql, select

LIFETIME = timedelta(days=30)
_BATCH = 500
# Any number that nothing else in this database takes an advisory lock on.
_LOCK = 0x7EF0DA01


def has_unnumbered(written_by: datetime | None = None) -> bool:
    """It is asked every second, so it does without the ORM."""
    unnumbered = "FROM community_serverevent WHERE position IS NULL"
    oldest = f"SELECT created_at {unnumbered} ORDER BY id LIMIT 1"
    if written_by is None:
        return bool(select(oldest, []))
    limit = column_values(ServerEvent, {"created_at": written_by})
    return bool(select(f"SELECT 1 WHERE ({oldest}) <= %s", limit))


def number_new() -> bool:
    """Number a batch of the events that have committed. Returns whether more may be waiting."""
    # Looking first spares an idle reader the lock.
    return has_unnumbered() and _number_batch() == _BATCH


@transaction.atomic
def _number_batch() -> int:
    if on_postgresql():
        select("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
    unnumbered = ServerEvent.objects.filter(position=None).order_by("id")
    types = dict(unnumbered.values_list("id", "type")[:_BATCH])
    if not types:
        return 0
    # Positions follow the clock, so that they still rise after a purge or a restored backup.
    last = _numbered().values_list("position", flat=True).last() or 0
    first = max(last + 1, _position_at(timezone.now()))
    ServerEvent.objects.filter(id__in=types).update(position=F("id") + (first - min(types)))
    Delivery.objects.bulk_create(
        Delivery(webhook=webhook, event_id=event_id)
        for webhook in Webhook.objects.filter(state=Webhook.State.ON)
        for event_id, event_type in types.items()
        if webhook.wants(event_type)
    )
    return len(types)


def after(position: int, limit: int) -> list[ServerEvent]:
    number_new()
    unread = _numbered().filter(position__gt=max(position, _expired_up_to()))
    return list(unread.exclude(type=ServerEvent.Type.TEST)[:limit])


def present(events: Sequence[ServerEvent]) -> list[dict[str, Any]]:
    """The events as the feed and webhooks give them. It fills in their `data`."""
    parts = [part for event in events for part in (event.data, *event.data.get("seats", ()))]
    of_players = [part for part in parts if "player" in part]
    known = accounts.external_ids_of(UUID(part["player"]) for part in of_players if part["player"])
    for part in of_players:
        part["external_id"] = part["player"] and known.get(UUID(part["player"]))
    return list(map(_presented, events))


def _presented(event: ServerEvent) -> dict[str, Any]:
    data = event.data
    if "url" in data:
        data = data | {"url": settings.PUBLIC_URL + data["url"]}
    return {"id": event.public_id, "type": event.type, "timestamp": event.created_at, "data": data}


def purge() -> None:
    """Their deliveries go with them."""
    expired = _numbered().filter(position__lte=_expired_up_to())
    while ids := list(expired.values_list("id", flat=True)[:_BATCH]):
        with resting.then_rest():
            ServerEvent.objects.filter(id__in=ids).only("id").delete()


def _numbered() -> QuerySet[ServerEvent]:
    return ServerEvent.objects.filter(position__isnull=False).order_by("position")


def _expired_up_to() -> int:
    return _position_at(timezone.now() - LIFETIME)


def _position_at(moment: datetime) -> int:
    return int(moment.timestamp() * 1_000_000)
