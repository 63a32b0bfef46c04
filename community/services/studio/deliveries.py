"""Takes the deliveries that are due, a webhook at a time, and stores how they went."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from pydantic_core import to_json

from community.models import Delivery, Webhook
from community.services.studio import changes, feed, sending
from community.services.studio.sending import Attempt, Message
from config.base.statements import Columns, column_values, select

logger = logging.getLogger(__name__)

# The wait after each failure. They add up to a little over three days.
RETRIES = (
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (1, 5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 21)),
)
LEASE = timedelta(seconds=sending.BEGIN_WITHIN_SECONDS + sending.TIMEOUT_SECONDS + 3)
# After this long another batch may begin, so that one request that hangs holds up no later event.
TURN = timedelta(seconds=sending.BEGIN_WITHIN_SECONDS + 1)
LATE_AFTER = timedelta(minutes=5)
_BATCH = 200
_WEBHOOK = Columns(Webhook)


class Batch(NamedTuple):
    webhook: Webhook
    # By their messages' ids.
    deliveries: dict[str, Delivery]
    messages: list[Message]

    def send(self) -> list[Attempt]:
        """It uses no database, so any thread may call it."""
        webhook = self.webhook
        secrets = [webhook.secret, *webhook.live_old_secrets]
        receiver = sending.Receiver(webhook.url, secrets, settings.WEBHOOKS_PRIVATE)
        return sending.send_all(receiver, self.messages)


def webhooks_with_some_due(by: datetime) -> list[int]:
    """Their ids. It is asked every second, so it does without the ORM.

    Those that a process is sending to just now are left out.
    """
    sql = """
        SELECT id FROM community_webhook AS webhook WHERE state = 'on' AND busy_until <= %s
        AND (SELECT min(due_at) FROM community_delivery
             WHERE webhook_id = webhook.id AND due_at IS NOT NULL) <= %s
    """
    return [id_ for (id_,) in select(sql, column_values(Delivery, {"due_at": by}) * 2)]


def late_webhooks() -> QuerySet[Webhook]:
    """Whether the receiver fails, or nothing is sending."""
    waiting = Delivery.objects.filter(webhook=OuterRef("pk"), due_at__isnull=False)
    late = waiting.filter(event__created_at__lt=timezone.now() - LATE_AFTER)
    return Webhook.objects.filter(Exists(late), state=Webhook.State.ON)


def take_due() -> Iterator[Batch]:
    now = timezone.now()
    for webhook_id in webhooks_with_some_due(now):
        free = Webhook.objects.filter(pk=webhook_id, state=Webhook.State.ON, busy_until__lte=now)
        if free.update(busy_until=now + TURN) and (webhook := _WEBHOOK.first(id=webhook_id)):
            yield _batch(webhook, now)


def _batch(webhook: Webhook, now: datetime) -> Batch:
    due = webhook.deliveries.filter(due_at__lte=now).order_by("due_at", "id")
    rows = list(due.select_related("event")[:_BATCH])
    Delivery.objects.filter(pk__in=[row.pk for row in rows]).update(due_at=now + LEASE)
    events = feed.present([row.event for row in rows])
    messages = [Message(event["id"], to_json(event)) for event in events]
    return Batch(webhook, {row.event.public_id: row for row in rows}, messages)


@transaction.atomic
def store(batch: Batch, attempts: Sequence[Attempt]) -> None:
    """Deliveries that went alike are written together, with the time of the last of them."""
    webhook = batch.webhook
    own_turn = Webhook.objects.filter(pk=webhook.pk, busy_until=webhook.busy_until)
    own_turn.update(busy_until=timezone.now())
    _put_back(batch, attempts)
    alike = defaultdict(list)
    for attempt in attempts:
        number = batch.deliveries[attempt.message_id].attempts + 1
        alike[number, attempt.status, attempt.fault].append(attempt)
    for (number, *_), group in alike.items():
        ids = [batch.deliveries[attempt.message_id].pk for attempt in group]
        # If a process outlived its lease, another may have stored a later attempt.
        unchanged = Delivery.objects.filter(pk__in=ids, attempts=number - 1)
        unchanged.update(**_outcome(number, group[-1]))
    if any(attempt.status == 410 for attempt in attempts):
        _switch_off(webhook)


def _put_back(batch: Batch, attempts: Sequence[Attempt]) -> None:
    """Those that there was no time to begin keep their place at the front."""
    begun = {attempt.message_id for attempt in attempts}
    if rest := [row for id_, row in batch.deliveries.items() if id_ not in begun]:
        waiting = Delivery.objects.filter(pk__in=[row.pk for row in rest], due_at__isnull=False)
        waiting.update(due_at=rest[0].due_at)


def _outcome(number: int, attempt: Attempt) -> dict[str, object]:
    delivered = attempt.status is not None and 200 <= attempt.status < 300
    is_last = delivered or attempt.status == 410 or number > len(RETRIES)
    return {
        "attempts": number,
        "tried_at": attempt.ended_at,
        "status": attempt.status,
        "fault": attempt.fault,
        "delivered": delivered,
        "due_at": None if is_last else attempt.ended_at + RETRIES[number - 1],
    }


def _switch_off(webhook: Webhook) -> None:
    if Webhook.objects.filter(pk=webhook.pk, state="on").update(state=Webhook.State.GONE):
        changes.log(changes.Action.GONE, webhook, by="")
        logger.warning("Webhook %d answered 410, so it is switched off", webhook.pk)
