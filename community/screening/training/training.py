"""Trains a model on labelled texts, and sets its thresholds by cross-validation."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple
from zlib import crc32

import numpy as np

from community.screening import features
from community.screening.judge import apply_rules
from community.screening.model import Model, Thresholds, score_of
from community.screening.training.corpus import INNOCENT, Example
from community.screening.training.fitting import Sample, fit

FOLDS = 4
INNOCENTS_FOR_A_LONG_TEXT = 6
EXAMPLES_FOR_A_FRAGMENT = 5
_LONGEST_FRAGMENT = 6
# The shares of innocent examples that each strictness flags or holds, and that it holds. Half of
# them are written to look bad, so far fewer real comments are.
INNOCENT_SHARES = {"lenient": (0.05, 0.015), "normal": (0.08, 0.04), "strict": (0.2, 0.12)}


class Checked(NamedTuple):
    """What cross-validation found. Each array has a place for every example of the corpus."""

    folds: np.ndarray
    # By a model that never saw the example's group.
    margins: np.ndarray
    # Whether it is innocent and gets past the rules, so that holding it is the model's mistake.
    harmless: np.ndarray


def train(corpus: Sequence[Example], decided: Sequence[Example] = ()) -> Model:
    return train_and_check(corpus, decided)[0]


def train_and_check(
    corpus: Sequence[Example], decided: Sequence[Example] = ()
) -> tuple[Model, Checked]:
    """Only the corpus sets the thresholds: moderators decide mostly on what looked bad."""
    examples = [*corpus, *_run_together(corpus), *_fragments(corpus), *decided]
    samples, harmless = [], []
    for example in examples:
        comment, refusal, flags = apply_rules(example.text)
        samples.append(Sample(features.of(comment, flags), example.label))
        harmless.append(example.label == INNOCENT and refusal is None)
    folds = np.array([crc32(example.group.encode()) % FOLDS for example in examples])
    size = len(corpus)
    checked = Checked(folds[:size], _margins(samples, folds, size), np.array(harmless[:size]))
    scores = list(map(score_of, checked.margins[checked.harmless]))
    model = fit(samples)
    model.thresholds = {
        strictness: Thresholds(*(float(np.quantile(scores, 1 - share)) for share in shares))
        for strictness, shares in INNOCENT_SHARES.items()
    }
    return model, checked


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


def _margins(samples: Sequence[Sample], folds: np.ndarray, how_many: int) -> np.ndarray:
    """Each of the first samples is read by a model that never saw its group."""
    margins = np.zeros(how_many)
    for fold in np.unique(folds):
        model = fit([each for each, its in zip(samples, folds, strict=True) if its != fold])
        for number in np.flatnonzero(folds[:how_many] == fold).tolist():
            margins[number] = model.read(samples[number].features).margin
    return margins
