"""Trains a model on labelled texts, and sets its thresholds by cross-validation."""

from collections.abc import Iterable, Sequence
from zlib import crc32

import numpy as np

from community.screening import features
from community.screening.judge import apply_rules
from community.screening.model import Model, Thresholds
from community.screening.training.corpus import INNOCENT, Example
from community.screening.training.fitting import Sample, fit

FOLDS = 4
# The shares of innocent examples that each strictness flags or holds, and that it holds. Half of
# them are written to look bad, so far fewer real comments are.
INNOCENT_SHARES = {"lenient": (0.05, 0.015), "normal": (0.1, 0.05), "strict": (0.2, 0.12)}


def train(examples: Sequence[Example]) -> Model:
    rulings = (apply_rules(example.text) for example in examples)
    samples, refused = [], []
    for example, (comment, refusal, flags) in zip(examples, rulings, strict=True):
        samples.append(Sample(features.of(comment, flags), example.label))
        refused.append(refusal is not None)
    folds = [crc32(example.group.encode()) % FOLDS for example in examples]
    scores = list(_innocent_scores(samples, folds, refused))
    model = fit(samples)
    model.thresholds = {
        strictness: Thresholds(*(float(np.quantile(scores, 1 - share)) for share in shares))
        for strictness, shares in INNOCENT_SHARES.items()
    }
    return model


def _innocent_scores(
    samples: Sequence[Sample], folds: Sequence[int], refused: Sequence[bool]
) -> Iterable[float]:
    """Each innocent text that passes the rules is scored by a model that never saw its group."""
    for fold in sorted(set(folds)):
        model = fit([each for each, its in zip(samples, folds, strict=True) if its != fold])
        for each, its, is_refused in zip(samples, folds, refused, strict=True):
            if its == fold and each.label == INNOCENT and not is_refused:
                yield model.read(each.features).score
