"""Writes events. Call it in the transaction that causes them, so that both commit or neither."""

from collections.abc import Mapping, Sequence
from time import monotonic

from django.db import transaction
from django.utils import timezone

from community.models import ServerEvent
from config.base import queue
from config.base.statements import column_values, execute, json_text, on_postgresql, select

# A process calls a worker no more often. The worker looks again after this long, for the rest.
CALL_EVERY_SECONDS = 1
_next_call_at = 0.0


def record(event_type: ServerEvent.Type, each_data: Sequence[Mapping[str, object]]) -> None:
    """One event for each item. Every match's end runs this, so it does without the ORM.

    Beside each `player`, `external_id` is added when the event is read. So that id is stored in
    one place only, and is erased with the player.
    """
    if not each_data:
        return
    items = "jsonb_array_elements(%s)" if on_postgresql() else "json_each(%s)"
    common = column_values(ServerEvent, {"type": event_type.value, "created_at": timezone.now()})
    execute(
        "INSERT INTO community_serverevent (type, created_at, data)"
        f" SELECT %s, %s, value FROM {items}",
        [*common, json_text(each_data)],
    )
    if select("SELECT 1 FROM community_webhook WHERE state = 'on' LIMIT 1", []):
        call_a_worker_after_commit()


def call_a_worker_after_commit() -> None:
    transaction.on_commit(call_a_worker, robust=True)


def call_a_worker() -> None:
    global _next_call_at
    if (now := monotonic()) >= _next_call_at:
        _next_call_at = now + CALL_EVERY_SECONDS
        queue.enqueue("community.deliver", queue="reviews")
