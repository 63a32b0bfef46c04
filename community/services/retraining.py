"""Trains the screening model again, on the shipped corpus and the moderators' decisions."""

from collections import Counter, defaultdict
from typing import NamedTuple
from zlib import crc32

from django.db.models import Q

from community.models import Comment, RetrainedModel
from community.screening import KINDS, Learned, phrase_key
from community.screening.training import corpus
from community.screening.training.corpus import BAD, INNOCENT, Example
from community.screening.training.measuring import Figures, measure
from community.screening.training.training import train
from community.services import learned, switches

# With fewer decisions than this, the figures would show only noise.
FEWEST, MOST = 50, 20_000
# One decision in this many is kept out of training, to measure with.
KEPT_OUT = 5


class TooFewDecisions(Exception):
    def __init__(self, count: int) -> None:
        super().__init__(
            f"Retraining needs {FEWEST} different comments that moderators have approved or "
            f"removed. There are {count} so far."
        )


class Comparison(NamedTuple):
    name: str
    before: Figures
    after: Figures


def retrain() -> tuple[RetrainedModel, list[Comparison]]:
    """An unsaved model, and how it compares with the one in use. Raises TooFewDecisions."""
    decided = decisions()
    if len(decided) < FEWEST:
        raise TooFewDecisions(len(decided))
    # The text itself decides, so a comment that one run measures with trains no other run.
    kept_out = [each for each in decided if crc32(each.group.encode()) % KEPT_OUT == 0]
    taught = [each for each in decided if crc32(each.group.encode()) % KEPT_OUT]
    model = train(corpus.read("train"), taught)
    now = switches.current()
    now.strictness = "normal" if now.strictness == "off" else now.strictness
    before = learned.current(now)
    after = Learned(before.strictness, model)
    sets = {"Your moderators' decisions": kept_out, "The test comments": corpus.read("test")}
    return RetrainedModel(weights=model.to_bytes(), decisions=len(taught)), [
        Comparison(name, measure(examples, before), measure(examples, after))
        for name, examples in sets.items()
    ]


def decisions() -> list[Example]:
    """The latest comments that stand approved or removed. Copies of one text count once."""
    standing = Q(approved=True) | Q(status=Comment.Status.REMOVED)
    rows = Comment.objects.filter(standing, erased=False, staff=False).order_by("-created_at")
    copies = defaultdict(list)
    for comment in rows.prefetch_related("flags")[:MOST].iterator(chunk_size=500):
        if key := phrase_key(comment.body):
            copies[key].append(Example(comment.body, _label(comment), group=key))
    return [_with_the_majority(each) for each in copies.values()]


def _with_the_majority(copies: list[Example]) -> Example:
    [(label, _)] = Counter(each.label for each in copies).most_common(1)
    return next(each for each in copies if each.label == label)


def _label(comment: Comment) -> str:
    """Why a comment was removed is taken from its reports, or else from the filter's doubt."""
    if comment.approved:
        return INNOCENT
    reported = [
        reason for reason, _ in Counter(f.reason for f in comment.flags.all()).most_common()
    ]
    reasons = [*reported, comment.doubt, comment.filter_reason]
    return next((reason for reason in reasons if reason in KINDS), BAD)
