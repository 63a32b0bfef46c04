"""What an administrator does with webhooks. Each change is logged."""

import secrets
from base64 import b64encode
from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from community.models import Delivery, ServerEvent, Webhook
from community.services.studio import addresses, changes, events, feed, sending
from community.services.studio.changes import Action

State = Webhook.State

MOST_WEBHOOKS = 20
OLD_SECRET_LASTS = timedelta(days=1)
# On SQLite, moves wait while these are marked.
MOST_SENT_AGAIN = 10_000


def listed() -> QuerySet[Webhook]:
    return Webhook.objects.exclude(state=State.REVOKED).order_by("id")


@transaction.atomic
def add(url: str, types: Sequence[str] = (), *, by: str) -> Webhook:
    """It is sent the events from now on. Raises ValidationError."""
    addresses.check_url(url, allow_private=settings.WEBHOOKS_PRIVATE)
    if listed().filter(url=url).exists():
        raise ValidationError(_("There already is a webhook with that address."))
    if listed().count() >= MOST_WEBHOOKS:
        raise ValidationError(_("There can be %d webhooks at most.") % MOST_WEBHOOKS)
    feed.number_new()
    webhook = Webhook.objects.create(url=url, types=sorted(set(types)), secret=_new_secret())
    changes.log(Action.ADD_WEBHOOK, webhook, by)
    return webhook


@transaction.atomic
def switch(webhook: Webhook, *, on: bool, by: str) -> None:
    """Deliveries that are waiting go on when it does. Events in between are only in the feed."""
    feed.number_new()
    state = State.ON if on else State.OFF
    if listed().filter(pk=webhook.pk).exclude(state=state).update(state=state):
        changes.log(Action.SWITCH_ON if on else Action.SWITCH_OFF, webhook, by)


@transaction.atomic
def rotate_secret(webhook: Webhook, *, by: str) -> None:
    until = (timezone.now() + OLD_SECRET_LASTS).timestamp()
    webhook.old_secrets = webhook.live_old_secrets | {webhook.secret: until}
    webhook.secret = _new_secret()
    webhook.save(update_fields=["secret", "old_secrets"])
    changes.log(Action.ROTATE, webhook, by)


@transaction.atomic
def revoke(webhook: Webhook, *, by: str) -> None:
    if listed().filter(pk=webhook.pk).update(state=State.REVOKED, secret="", old_secrets={}):
        changes.log(Action.REVOKE_WEBHOOK, webhook, by)


@transaction.atomic
def send_test(webhook: Webhook, *, by: str) -> None:
    event = ServerEvent.objects.create(type=ServerEvent.Type.TEST, data={})
    while feed.number_new():
        pass
    Delivery.objects.create(webhook=webhook, event=event)
    changes.log(Action.SEND_TEST, webhook, by)
    events.call_a_worker_after_commit()


@transaction.atomic
def send_again(webhook: Webhook, which: QuerySet[Delivery], *, by: str) -> int:
    """Returns how many are now due. One that was given up gets a single further attempt."""
    ids = which.filter(webhook=webhook).order_by("id").values("id")[:MOST_SENT_AGAIN]
    if count := Delivery.objects.filter(id__in=ids).update(due_at=timezone.now(), delivered=False):
        changes.log(Action.SEND_AGAIN, f"{webhook} ({count})", by)
        events.call_a_worker_after_commit()
    return count


def purge() -> None:
    has_deliveries = Exists(Delivery.objects.filter(webhook=OuterRef("pk")))
    Webhook.objects.filter(~has_deliveries, state=State.REVOKED).delete()


def _new_secret() -> str:
    return sending.SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
