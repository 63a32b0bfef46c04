"""Which screening model this server uses, and how often its moderators overturn it."""

import logging
from collections import Counter
from datetime import timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, cast
from uuid import UUID

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from community.models import Comment, DoubtKind, RetrainedModel, Switches
from community.screening import Learned, Strictness
from community.services import switches

if TYPE_CHECKING:
    from community.screening.model import Model

logger = logging.getLogger(__name__)
RECENT = timedelta(days=30)


class Outcomes(NamedTuple):
    """What became of the comments that the model held."""

    label: object
    overturned: int
    upheld: int
    waiting: int

    @property
    def percent_overturned(self) -> int | None:
        decided = self.overturned + self.upheld
        return round(100 * self.overturned / decided) if decided else None


def current(switched: Switches) -> Learned:
    strictness = cast(Strictness, switched.strictness)
    revision = None if strictness == "off" else switched.model_revision
    return Learned(strictness, _load(revision) if revision else None)


def retrained(switched: Switches) -> RetrainedModel | None:
    """The record of the retrained model that is in use, if one is."""
    if switched.model_revision is None or _load(switched.model_revision) is None:
        return None
    return RetrainedModel.objects.defer("weights").filter(id=switched.model_revision).first()


@transaction.atomic
def use(model: RetrainedModel | None) -> None:
    """Every process takes it up with its next text. None goes back to the shipped model."""
    row = switches.lock()
    RetrainedModel.objects.all().delete()
    if model:
        model.save(force_insert=True)
    row.model_revision = model.id if model else None
    row.save(update_fields=["model_revision"])


def outcomes(label_of_total: object) -> list[Outcomes]:
    """The last 30 days: the total, and then each kind that was held."""
    held = Comment.objects.filter(held_by_model=True, created_at__gt=timezone.now() - RECENT)
    counts: Counter[tuple[str | None, str]] = Counter()
    for kind, status, count in held.values_list("doubt", "status").annotate(Count("pk")):
        counts.update({(kind, status): count, (None, status): count})
    statuses = Comment.Status.PUBLIC, Comment.Status.REMOVED, Comment.Status.HELD
    total, *kinds = (
        Outcomes(label, *(counts[kind, status] for status in statuses))
        for kind, label in [(None, label_of_total), *DoubtKind.choices]
    )
    return [total, *(each for each in kinds if any(each[1:]))]


@lru_cache(maxsize=1)
def _load(revision: UUID) -> "Model | None":
    # It is imported here, so that a process which screens nothing never loads numpy.
    from community.screening.model import Model, Outdated

    stored = RetrainedModel.objects.filter(id=revision).first()
    try:
        return Model.from_bytes(bytes(stored.weights)) if stored else None
    except Outdated:
        logger.warning("The retrained model is for another release, so the shipped one is used")
        return None
