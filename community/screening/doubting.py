"""Asks the model about a text that the rules let through, and marks the words that weighed most."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from community.screening import features, model
from community.screening.comment import Comment
from community.screening.features import Features
from community.screening.model import Model, Reading
from community.screening.verdict import ACCEPT, Doubt, Hit, Span, Verdict


def verdict(
    comment: Comment,
    flags: Sequence[Hit],
    allowed: Sequence[Span],
    strictness: str,
    retrained: Model | None,
) -> Verdict:
    """The model doesn't see what lies in an `allowed` span."""
    chosen = retrained or model.shipped()
    found = _outside(features.of(comment, flags), allowed, comment)
    if not comment.words or not len(found.hashes):
        return ACCEPT
    reading, thresholds = chosen.read(found), chosen.thresholds[strictness]
    if reading.score < thresholds.flag:
        return ACCEPT
    doubt = Doubt(reading.kind, reading.score, _marks(comment, reading))
    # From the first mark to the last, so that allowing this phrase ends the doubt.
    matched = comment.typed[doubt.marks[0][0] : doubt.marks[-1][1]]
    return Verdict("flag", doubt.reason, matched, reading.score >= thresholds.hold, doubt)


def _outside(found: Features, spans: Sequence[Span], comment: Comment) -> Features:
    kept = np.ones(len(found.hashes), bool)
    for span in spans:
        start, end = (bisect_left(comment.tight.starts, place) for place in span)
        kept &= (found.ends <= start) | (found.starts >= end)
    return found.only(kept) if spans else found


def _marks(comment: Comment, reading: Reading) -> tuple[Span, ...]:
    """Whole words, with neighbours joined. If no word stands out, the whole window is marked."""
    heavy, view = model.weightiest(reading), comment.tight
    marks: list[Span] = []
    for word in comment.words:
        if heavy[word.start : word.end].any():
            start, end = view.span(word.start, word.end)
            if marks and start <= marks[-1][1] + 1:
                start = marks.pop()[0]
            marks.append((start, end))
    window = reading.window
    return tuple(marks) or (view.span(int(window.starts.min()), int(window.ends.max())),)
