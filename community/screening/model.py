"""The learned stage: linear classifiers over `features`, one for bad or not and one for each kind.

A long text is read in overlapping windows and judged by the worst, so that innocent talk around a
detail doesn't hide it. `training` makes the weights.
"""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from community.screening import features
from community.screening.features import Features
from community.screening.verdict import KINDS, Kind

SHIPPED = Path(__file__).with_name("model.npz")
# A window's width in characters. Each starts half a width after the last.
WINDOW = 96
_HALF = WINDOW // 2
STRICTNESSES = ("lenient", "normal", "strict")
# This spreads the margins of the classifier over scores from 0 to 1.
_STEEPNESS = 4


class Outdated(Exception):
    """The weights are for other features than this release's."""


class Reading(NamedTuple):
    margin: float
    kind: Kind
    # The features of the worst window, and how far each speaks for its being bad.
    window: Features
    weights: np.ndarray

    @property
    def score(self) -> float:
        return score_of(self.margin)


class Thresholds(NamedTuple):
    """The lowest scores that are flagged, and held."""

    flag: float
    hold: float


class Model:
    """`weights` has a row for each of `hashes`. Its columns are "bad", and then each kind."""

    def __init__(
        self,
        hashes: np.ndarray,
        weights: np.ndarray,
        biases: np.ndarray,
        thresholds: Mapping[str, Thresholds],
    ) -> None:
        self.hashes, self.biases, self.thresholds = hashes, biases, thresholds
        self.weights = weights.astype(np.float16)
        # Every feature needs this column, so it is kept apart to be read quickly.
        self._badness = self.weights[:, 0].astype(np.float32)

    def read(self, found: Features) -> Reading:
        rows, is_known = look_up(found.hashes, self.hashes)
        weights, parts = self._badness[rows] * is_known, windows(found)
        margins = [weights[part].sum() * scale(len(part)) + self.biases[0] for part in parts]
        worst = parts[int(np.argmax(margins))]
        known = rows[worst[is_known[worst]]]
        kinds = self.weights[known, 1:].sum(0, float) * scale(len(worst)) + self.biases[1:]
        margin = float(max(margins))
        return Reading(margin, KINDS[kinds.argmax()], found.only(worst), weights[worst])

    def to_bytes(self) -> bytes:
        file = BytesIO()
        np.savez_compressed(
            file,
            version=features.VERSION,
            hashes=self.hashes,
            weights=self.weights,
            biases=self.biases,
            thresholds=[self.thresholds[each] for each in STRICTNESSES],
        )
        return file.getvalue()

    @classmethod
    def from_bytes(cls, saved: bytes) -> "Model":
        """Raises Outdated."""
        with np.load(BytesIO(saved), allow_pickle=False) as arrays:
            if arrays["version"] != features.VERSION:
                raise Outdated
            levels = [Thresholds(*row) for row in arrays["thresholds"].tolist()]
            thresholds = dict(zip(STRICTNESSES, levels, strict=True))
            return cls(arrays["hashes"], arrays["weights"], arrays["biases"], thresholds)


@cache
def shipped() -> Model:
    return Model.from_bytes(SHIPPED.read_bytes())


def score_of(margin: float) -> float:
    return float(1 + np.tanh(_STEEPNESS / 2 * margin)) / 2


def look_up(found: np.ndarray, known: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The row of each hash among the sorted `known` ones, and whether it really is there."""
    rows = np.minimum(np.searchsorted(known, found), len(known) - 1)
    return rows, known[rows] == found


def windows(found: Features) -> list[np.ndarray]:
    """Each window's features, as places in `found`. One that is repeated there counts once."""
    hashes, starts, _ = found
    # Where the same feature was last seen, which is just before it in their order.
    seen_at = np.full(len(starts), -1)
    seen_at[1:] = np.where(hashes[1:] == hashes[:-1], starts[:-1], -1)
    halves = (starts // _HALF).astype(np.uint16)
    in_order, edges = np.argsort(halves, kind="stable"), [0, *np.bincount(halves).cumsum()]
    parts = [in_order[first:last] for first, last in zip(edges, edges[2:], strict=False)]
    return [part[seen_at[part] < n * _HALF] for n, part in enumerate(parts or [in_order])]


def scale(count: int) -> float:
    """A window with more features sums more noise, so each counts for a little less."""
    return float(max(count, 1) ** -0.25)


def weight_before(reading: Reading, length: int) -> np.ndarray:
    """For each place in the text, the weight of all before it. A feature's is spread evenly."""
    _, starts, ends = reading.window
    shares, size = reading.weights / (ends - starts), length + 1
    by_character = (np.bincount(starts, shares, size) - np.bincount(ends, shares, size)).cumsum()
    return np.append(0, by_character.cumsum())
