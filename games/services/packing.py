"""Replaces the steps of a match that is over with one compressed row, and puts them back."""

import logging
from datetime import timedelta
from threading import Event
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from config.base import database, resting
from games.models import Match, Step, storing
from games.models.steps import store_packed
from games.models.unreadable import Unreadable
from games.services import access, unreadable

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 2
# The players' last requests come in this time, and are cheaper to answer from plain rows.
SETTLING = timedelta(seconds=3)
# How long an upgrade may take to replace every process that can't read a packed match.
UPGRADE_SECONDS = 600
_BATCH = 50


def keep_packing(stop: Event) -> None:
    while (upgrading := database.in_background(may_be_upgrading)) is None:
        if stop.wait(PAUSE_SECONDS):
            return
    if upgrading:
        stop.wait(UPGRADE_SECONDS)
    passed_over: set[UUID] = set()
    while not stop.is_set():
        if database.in_background(lambda: pack_some(passed_over)) != _BATCH:
            stop.wait(PAUSE_SECONDS)


def may_be_upgrading() -> bool:
    """Whether matches have ended here and none is packed, as a release without packing leaves it.

    That release's other processes may still be serving. An embedded server has no others.
    """
    return settings.PRODUCTION and _waiting().exists() and not packed().exists()


def packed() -> QuerySet[Match]:
    return Match.objects.filter(packed_format__isnull=False)


def _waiting() -> QuerySet[Match]:
    """The first two conditions are those of the index `match_to_pack`."""
    return Match.objects.filter(due_at=None, packed_format=None, status__in=Match.OVER)


def pack_some(passed_over: set[UUID]) -> int:
    """Pack a batch, newest first, and say how many. Any that fail join `passed_over`."""
    settled = _waiting().filter(changed_at__lt=timezone.now() - SETTLING).order_by("-created_at")
    found = settled.values_list("id", flat=True)[: _BATCH + len(passed_over)]
    count = 0
    for match_id in [each for each in found if each not in passed_over][:_BATCH]:
        try:
            with resting.then_rest():
                count += pack(match_id)
        except Unreadable:
            passed_over.add(match_id)
        except Exception as error:
            if database.is_outage(error):
                raise
            logger.exception("Match %s can't be packed, and is left as it is", match_id)
            passed_over.add(match_id)
    return count


def pack(match_id: UUID) -> bool:
    """Returns False if it is packed already, or someone else has it locked. Raises Unreadable.

    The steps that come later, which only tell of rematches, stay plain rows.
    """
    match = storing.load(match_id)
    if match is None or not match.over:
        return False
    if not unreadable.can_read(match):
        raise Unreadable("a later release may keep more in its steps than this one would pack")
    # A stored step never changes, so reading and compressing them needs no lock.
    return store_packed(match.id, match.steps_after(0))


@transaction.atomic
def unpack(match_id: UUID) -> None:
    """Store each step in a row of its own again. Raises Unreadable."""
    match = access.locked().filter(id=match_id).first()
    if match is None:
        return
    rows = [Step(match_id=match.id, **step._asdict()) for step in match.steps_after(0)]
    Step.objects.filter(match_id=match.id).delete()
    Step.objects.bulk_create(rows)
    Match.objects.filter(id=match.id).update(packed_format=None)
