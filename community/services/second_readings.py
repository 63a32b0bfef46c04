"""With TEFUDA_ENCODER, a worker reads each published comment again, and may hold it after all."""

import logging
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from community.models import Comment, SecondReading
from community.screening import Learned, Phrases, Verdict, screen
from community.services import doubts, learned, phrases, switches
from community.services.studio import news
from config.base import queue

if TYPE_CHECKING:
    from community.screening.second_opinion import SecondOpinion

logger = logging.getLogger(__name__)

# No worker reads this queue unless it is told to, because the encoder takes much memory.
QUEUE = "screening"
OVERDUE_AFTER = timedelta(minutes=1)
# If no worker has come by then, the comment stands as the first reading left it.
LIFETIME = timedelta(days=7)


def ask_for(comment: Comment) -> None:
    if settings.ENCODER and comment.status == Comment.Status.PUBLIC:
        SecondReading.objects.create(comment_id=comment.id)
        transaction.on_commit(_call_a_worker, robust=True)


def make_up_for_lost_tasks() -> None:
    if settings.ENCODER and SecondReading.objects.exists():
        _call_a_worker()


def overdue() -> QuerySet[SecondReading]:
    return SecondReading.objects.filter(created_at__lt=timezone.now() - OVERDUE_AFTER)


def purge() -> None:
    SecondReading.objects.filter(created_at__lt=timezone.now() - LIFETIME).delete()


def read_all_waiting() -> None:
    """Two workers may read the same comment, which does no harm."""
    while waiting := SecondReading.objects.order_by("created_at").first():
        switched = switches.current()
        comment = _undecided(waiting.comment_id).first()
        if comment and switched.strictness != "off":
            with_encoder = learned.current(switched)._replace(second_opinion=_second_opinion())
            _read(comment, phrases.current(switched), with_encoder)
        SecondReading.objects.filter(pk=waiting.pk).delete()


def _read(comment: Comment, listed: Phrases, with_encoder: Learned) -> None:
    try:
        verdict = screen(comment.body, listed, with_encoder)
    except Exception:
        # It must not keep every later comment waiting.
        logger.exception("The encoder could not read comment %s", comment.id)
    else:
        if verdict.hold:
            _hold(comment.id, verdict)


@transaction.atomic
def _hold(comment_id: UUID, verdict: Verdict) -> None:
    """It may have been decided on, deleted or reported while the encoder was reading."""
    if comment := _undecided(comment_id).select_for_update(no_key=True).first():
        attention, gravity = comment.attention, comment.gravity
        doubts.note(comment, verdict)
        if attention == Comment.Attention.REPORTED:
            comment.attention = attention
        comment.gravity = max(gravity, comment.gravity)
        comment.save()
        if not attention:
            news.comments_joined_the_queue([comment.id])


def _undecided(comment_id: UUID) -> QuerySet[Comment]:
    return Comment.objects.filter(id=comment_id, status=Comment.Status.PUBLIC, approved=False)


def _call_a_worker() -> None:
    queue.enqueue("community.read_again", queue=QUEUE)


@cache
def _second_opinion() -> "SecondOpinion":
    # It is imported here, so that only the worker loads it.
    from community.screening import second_opinion

    return second_opinion.load(None if settings.ENCODER == "on" else Path(settings.ENCODER))
