"""Fits the second opinion's head by ridge regression, and sets its thresholds."""

from collections.abc import Callable

import numpy as np

from community.screening.model import STRICTNESSES
from community.screening.second_opinion import Head
from community.screening.training.training import INNOCENT_SHARES, Checked

RIDGE = 1000
# What the head's margin counts for beside the model's.
SAY = 0.75
# It may wrongly hold this many more innocent examples, for each that the model does.
MORE_HELD = 0.25


def fit(
    described: np.ndarray, is_bad: np.ndarray, checked: Checked, report: Callable[[str], None]
) -> Head:
    """`described` has the encoder's row for each example that was `checked`."""
    mean = described.mean(0)
    centred, sums = described - mean, checked.margins.copy()
    for fold in np.unique(checked.folds):
        unseen = checked.folds == fold
        sums[unseen] += centred[unseen] @ _ridge(centred[~unseen], is_bad[~unseen])
    thresholds = []
    for strictness in STRICTNESSES:
        share = INNOCENT_SHARES[strictness][1]
        held = checked.margins >= _cut(checked.margins, checked, share)
        thresholds.append(_cut(np.where(held, sums.min(), sums), checked, share * MORE_HELD))
        together = held | (sums >= thresholds[-1])
        alone = checked.margins >= _cut(checked.margins, checked, share * (1 + MORE_HELD))
        report(
            f"Cross-validated, {strictness}: of the bad, the model holds {held[is_bad].mean():.1%},"
            f" and both together {together[is_bad].mean():.1%}. Made to hold as many good ones as"
            f" both do, the model holds {alone[is_bad].mean():.1%}."
        )
    weights = _ridge(centred, is_bad)
    return Head(weights, np.array(thresholds) + mean @ weights)


def _cut(values: np.ndarray, checked: Checked, share: float) -> float:
    """The value that this share of the harmless examples reach."""
    return float(np.quantile(values[checked.harmless], 1 - share))


def _ridge(rows: np.ndarray, is_bad: np.ndarray) -> np.ndarray:
    """The rows must be centred. There is no bias, because the thresholds take its place."""
    spread = rows.std(0)
    standard = rows / spread
    signs = np.where(is_bad, 1, -1).astype(np.float32)
    penalty = RIDGE * np.eye(rows.shape[1], dtype=np.float32)
    fitted = np.linalg.solve(standard.T @ standard + penalty, standard.T @ signs)
    weights: np.ndarray = SAY * fitted / spread
    return weights
