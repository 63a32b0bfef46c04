"""Deleting expired rows. The sweeper calls this hourly, and several may call it at once."""

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from community.models import Comment, Refusal, TransferCode, ViewMark
from community.services import blocks, refusals, second_readings, submissions
from community.services.importing import jobs
from community.services.studio import accounts, feed, webhooks
from config.base import idempotency

_BATCH = 500


def purge() -> None:
    now = timezone.now()
    Refusal.objects.filter(created_at__lt=now - refusals.LIFETIME).delete()
    submissions.purge()
    blocks.purge()
    second_readings.purge()
    accounts.purge()
    feed.purge()
    webhooks.purge()
    jobs.purge()
    ViewMark.objects.filter(day__lt=timezone.localdate()).delete()
    with transaction.atomic():
        expired = TransferCode.objects.select_for_update(skip_locked=True)
        expired_ids = list(expired.filter(expires_at__lt=now).values_list("id", flat=True))
        TransferCode.objects.filter(id__in=expired_ids).delete()
    while _purge_erased_comments():
        pass


@transaction.atomic
def _purge_erased_comments() -> int:
    """An empty row is needed only by its replies, and by a retry of the request that made it."""
    too_old_to_retry = timezone.now() - 2 * idempotency.LIFETIME
    replies = Comment.objects.filter(parent=OuterRef("id"))
    idle = Comment.objects.filter(~Exists(replies), erased=True, created_at__lt=too_old_to_retry)
    ids = list(idle.select_for_update(skip_locked=True).values_list("id", flat=True)[:_BATCH])
    Comment.objects.filter(id__in=ids).delete()
    return len(ids)
