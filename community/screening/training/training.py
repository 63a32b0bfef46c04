"""Trains a model on labelled texts, and sets its thresholds by cross-validation."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from random import Random
from zlib import crc32

import numpy as np

from community.screening import features
from community.screening.judge import apply_rules
from community.screening.model import Model, Thresholds
from community.screening.training.corpus import INNOCENT, Example
from community.screening.training.fitting import Sample, fit

FOLDS = 4
INNOCENTS_FOR_A_LONG_TEXT = 6
EXAMPLES_FOR_A_FRAGMENT = 5
_LONGEST_FRAGMENT = 6
# The shares of innocent examples that each strictness flags or holds, and that it holds. Half of
# them are written to look bad, so far fewer real comments are.
INNOCENT_SHARES = {"lenient": (0.05, 0.015), "normal": (0.08, 0.04), "strict": (0.2, 0.12)}


def train(corpus: Sequence[Example], decided: Sequence[Example] = ()) -> Model:
    """Only the corpus sets the thresholds: moderators decide mostly on what looked bad."""
    examples = [*corpus, *_run_together(corpus), *_fragments(corpus), *decided]
    rulings = (apply_rules(example.text) for example in examples)
    samples, unscored = [], []
    for example, (comment, refusal, flags) in zip(examples, rulings, strict=True):
        samples.append(Sample(features.of(comment, flags), example.label))
        unscored.append(refusal is not None or len(samples) > len(corpus))
    folds = [crc32(example.group.encode()) % FOLDS for example in examples]
    scores = list(_innocent_scores(samples, folds, unscored))
    model = fit(samples)
    model.thresholds = {
        strictness: Thresholds(*(float(np.quantile(scores, 1 - share)) for share in shares))
        for strictness, shares in INNOCENT_SHARES.items()
    }
    return model


def _run_together(examples: Sequence[Example]) -> Iterator[Example]:
    """Long texts, made of innocent ones of one group. Every other one has a bad one inside.

    Most comments are short, so the model would otherwise take length itself for a bad sign.
    """
    random = Random(0)
    for group, its in groupby(examples, lambda example: example.group):
        members = list(its)
        innocent = [each.text for each in members if each.label == INNOCENT]
        bad = [each for each in members if each.label != INNOCENT]
        for number in range(len(innocent) // INNOCENTS_FOR_A_LONG_TEXT):
            parts, label = random.sample(innocent, 4), INNOCENT
            if bad and number % 2:
                parts[random.randrange(len(parts))], label, _ = random.choice(bad)
            yield Example(" ".join(parts), label, group)


def _fragments(examples: Sequence[Example]) -> Iterator[Example]:
    """Scraps of innocent texts. The corpus has few single words, but players write many."""
    random = Random(0)
    for text, label, group in examples[::EXAMPLES_FOR_A_FRAGMENT]:
        if label == INNOCENT and len(text) > _LONGEST_FRAGMENT:
            start = random.randrange(len(text) - _LONGEST_FRAGMENT)
            scrap = text[start : start + random.randint(2, _LONGEST_FRAGMENT)]
            yield Example(scrap, INNOCENT, group)


def _innocent_scores(
    samples: Sequence[Sample], folds: Sequence[int], unscored: Sequence[bool]
) -> Iterable[float]:
    """Each innocent text is scored by a model that never saw its group."""
    for fold in sorted(set(folds)):
        model = fit([each for each, its in zip(samples, folds, strict=True) if its != fold])
        for each, its, is_left_out in zip(samples, folds, unscored, strict=True):
            if its == fold and each.label == INNOCENT and not is_left_out:
                yield model.read(each.features).score
