"""Fits the model's weights: support vector machines, with features scaled as in NBSVM.

A long bad text is bad only somewhere. So it is fitted twice, and the second time only the window
that the first fit found worst stands for such a text.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from community.screening import model
from community.screening.features import Features
from community.screening.model import Model
from community.screening.training.corpus import INNOCENT
from community.screening.verdict import KINDS

EPOCHS = 8
# The SVM's C: a higher one fits the examples more closely.
COST = 0.15
# A feature is kept if this many texts have it, and if it ends with a weight of this size.
FEWEST_TEXTS, LEAST_WEIGHT = 2, 0.02


class Sample(NamedTuple):
    features: Features
    label: str


class _Window(NamedTuple):
    """The rows of its known features, and what each of them counts for."""

    rows: np.ndarray
    scale: float


def fit(samples: Sequence[Sample]) -> Model:
    """The model has no thresholds yet."""
    bad = [each for each in samples if each.label != INNOCENT]
    innocent = [each for each in samples if each.label == INNOCENT]
    hashes, rarity, telling = _vocabulary(bad, innocent)
    negatives = [window for each in innocent for window in _windows(each, hashes)]
    wholes = [_window(np.unique(each.features.hashes), hashes) for each in bad]
    signs = np.repeat([1, -1], [len(bad), len(negatives)])[:, None]
    first, _ = _svm(wholes + negatives, signs, rarity * telling)
    worst = [
        max(_windows(each, hashes), key=lambda it: float(first[it.rows].sum() * it.scale))
        for each in bad
    ]
    badness, bias = _svm(worst + negatives, signs, rarity * telling)
    kinds, kind_biases = _fit_kinds(worst, [each.label for each in bad], rarity)
    weights = np.hstack([badness, kinds])
    kept = np.abs(weights).max(1) >= LEAST_WEIGHT
    return Model(hashes[kept], weights[kept].round(2), np.hstack([bias, kind_biases]), {})


def _vocabulary(
    bad: Sequence[Sample], innocent: Sequence[Sample]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The features, their inverse document frequencies, and the sizes of their log-count ratios."""
    seen = [
        np.concatenate([np.unique(each.features.hashes) for each in side])
        for side in (bad, innocent)
    ]
    hashes, places, counts = np.unique(
        np.concatenate(seen), return_inverse=True, return_counts=True
    )
    in_bad = np.bincount(places[: len(seen[0])], minlength=len(hashes))
    common = counts >= FEWEST_TEXTS
    in_bad, in_innocent = in_bad[common] + 1, (counts - in_bad)[common] + 1
    ratio = np.log(in_bad / in_bad.sum() / (in_innocent / in_innocent.sum()))
    rarity = np.log((len(bad) + len(innocent)) / counts[common]) + 1
    return hashes[common], rarity / 6, np.abs(ratio) + 0.5


def _windows(sample: Sample, hashes: np.ndarray) -> list[_Window]:
    found = sample.features
    return [_window(found.hashes[part], hashes) for part in model.windows(found)]


def _window(found: np.ndarray, hashes: np.ndarray) -> _Window:
    rows, is_known = model.look_up(found, hashes)
    return _Window(rows[is_known].astype(np.int32), model.scale(len(found)))


def _fit_kinds(
    windows: Sequence[_Window], labels: Sequence[str], rarity: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each kind against the other kinds. A text whose kind is unknown is left out."""
    known = [number for number, label in enumerate(labels) if label in KINDS]
    signs = np.array([[1 if labels[number] == kind else -1 for kind in KINDS] for number in known])
    return _svm([windows[number] for number in known], signs, rarity)


def _svm(
    windows: Sequence[_Window], signs: np.ndarray, sizes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Weights and biases for each column of `signs`, by dual coordinate descent on squared hinge.

    Each feature is multiplied by its size, which is folded into the weights that are returned.
    """
    weights, biases = np.zeros((len(sizes), signs.shape[1])), np.zeros(signs.shape[1])
    duals, squares, ridge = np.zeros(signs.shape), sizes**2, 1 / (2 * COST)
    rng = np.random.default_rng(0)
    for number in np.concatenate([rng.permutation(len(windows)) for _ in range(EPOCHS)]):
        (rows, scale), sign, dual = windows[number], signs[number], duals[number]
        own, own_squares = weights[rows], squares[rows]
        slope = sign * (own.sum(0) * scale + biases) - 1 + ridge * dual
        step = np.maximum(-slope / (own_squares.sum() * scale**2 + 1 + ridge), -dual)
        if step.any():
            dual += step
            weights[rows] = own + np.outer(own_squares, step * sign * scale)
            biases += step * sign
    return weights, biases
