"""Asks the model about a text that the rules let through, and marks the words that weighed most."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from community.screening import features, model
from community.screening.comment import Comment
from community.screening.features import Features
from community.screening.model import Reading
from community.screening.verdict import ACCEPT, Doubt, Hit, Span, Verdict

if TYPE_CHECKING:
    from community.screening.judge import Learned

# A word is marked if it weighs at least this share of the weightiest.
_MARKED_FROM = 0.3


def verdict(
    comment: Comment, flags: Sequence[Hit], allowed: Sequence[Span], learned: "Learned"
) -> Verdict:
    """Neither the model nor the second opinion sees what lies in an `allowed` span."""
    chosen = learned.model or model.shipped()
    found = _outside(features.of(comment, flags), allowed, comment)
    if not comment.words or not len(found.hashes):
        return ACCEPT
    reading, thresholds = chosen.read(found), chosen.thresholds[learned.strictness]
    hold = reading.score >= thresholds.hold
    if learned.second_opinion and not hold:
        text = _without(comment.typed, allowed)
        hold = learned.second_opinion.holds(text, reading.margin, learned.strictness)
    if not hold and reading.score < thresholds.flag:
        return ACCEPT
    doubt = Doubt(reading.kind, reading.score, _marks(comment, reading))
    # From the first mark to the last, so that allowing this phrase ends the doubt.
    matched = comment.typed[doubt.marks[0][0] : doubt.marks[-1][1]]
    return Verdict("flag", doubt.reason, matched, hold, doubt)


def _without(text: str, spans: Sequence[Span]) -> str:
    left_out = {place for span in spans for place in range(*span)}
    return "".join(char for place, char in enumerate(text) if place not in left_out)


def _outside(found: Features, spans: Sequence[Span], comment: Comment) -> Features:
    kept = np.ones(len(found.hashes), bool)
    for span in spans:
        start, end = comment.tight.places(span)
        kept &= (found.ends <= start) | (found.starts >= end)
    return found.only(kept) if spans else found


def _marks(comment: Comment, reading: Reading) -> tuple[Span, ...]:
    """The words that weigh most, with neighbours joined."""
    before = model.weight_before(reading, len(comment.tight.text)).tolist()
    words = [word for word in comment.words if word.text.isalnum()] or comment.words
    weights = [before[word.end] - before[word.start] for word in words]
    enough = min(max(weights), _MARKED_FROM * max(weights))
    marks: list[Span] = []
    for word, weight in zip(words, weights, strict=True):
        if weight >= enough:
            start, end = comment.tight.span(word.start, word.end)
            if marks and start <= marks[-1][1] + 1:
                start = marks.pop()[0]
            marks.append((start, end))
    return tuple(marks)
