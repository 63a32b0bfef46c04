"""Trains a network that predicts a round's result from a description of one move.

The method is Q-learning on several moves of each turn, all tried on the same deal. A move's target
is the learner's result if its round ended before its next turn, and otherwise the prediction for
its best move at that turn. Each position is learnt from once, since playing a new one costs little
more than learning from it.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from games.training.network import Trainable, random_layers, save, signals_of
from games.training.room import Tables

# Only the differences between a turn's moves decide play, and they are the less noisy part of the
# targets. So the error that all its moves share gets only this weight in the loss.
SHARED_WEIGHT = 0.25
# The features are standardised by this many turns at each table.
SAMPLE_TURNS = 20
DECAY = 0.05
ROUNDS_A_BATCH = 5000


class Output(NamedTuple):
    """One of the things that the network predicts."""

    # About how far it varies. The network learns it in these units.
    unit: float
    # A move's value is the sum of its outputs, each times its worth.
    worth: float = 1


class Learner:
    def __init__(
        self,
        tables: Tables,
        hidden: Sequence[int],
        outputs: Sequence[Output],
        rng: np.random.Generator,
    ) -> None:
        self.tables = tables
        sample = []
        for _ in range(SAMPLE_TURNS):
            sample.append(tables.turns().rows.copy())
            tables.advance(np.zeros(len(sample[-1])))
        rows = np.concatenate(sample)
        self._mean, self._scale = rows.mean(0), 1 / np.maximum(rows.std(0), 0.05)
        self._units, self._worths = np.array(outputs, np.float32).T
        self.network = Trainable(random_layers([rows.shape[1], *hidden, len(outputs)], rng))

    def layers(self) -> list[np.ndarray]:
        """The layers with the scaling folded in, so that they map raw features to results."""
        first, *middle, last = self.network.layers
        weights = first[:-1] * self._scale[:, None]
        return [np.vstack([weights, first[-1] - self._mean @ weights]), *middle, last * self._units]

    def learn(self, rounds: int, rate: float) -> None:
        until = self.tables.ended + rounds
        while self.tables.ended < until:
            self._step(rate)

    def _step(self, rate: float) -> None:
        layers, rows = self.layers(), self.tables.turns().rows.copy()
        tried, reached, results = self.tables.advance(signals_of(layers, rows)[-1] @ self._worths)
        wanted = targets(
            results, signals_of(layers, reached.rows)[-1], reached.starts, self._worths
        )
        found = self.network.forward((rows[tried.rows] - self._mean) * self._scale)
        errors = found - wanted / self._units
        self.network.backward(weighted(errors, tried.starts) / len(errors))
        self.network.step(rate, DECAY, muon=True)


def targets(
    results: np.ndarray, predictions: np.ndarray, starts: np.ndarray, worths: np.ndarray
) -> np.ndarray:
    """For each move, the best prediction in the turn that it reached, or else its result."""
    counts, wanted, values = np.diff(starts), results.copy(), predictions @ worths
    goes_on = counts > 0
    firsts = starts[:-1][goes_on]
    best = np.flatnonzero(values == np.repeat(np.maximum.reduceat(values, firsts), counts[goes_on]))
    wanted[goes_on] = predictions[best[np.searchsorted(best, firsts)]]
    return wanted


def weighted(errors: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """The loss's gradient: each move's error, less most of the mean error of its turn."""
    counts = np.diff(starts)
    shared = np.repeat(np.add.reduceat(errors, starts[:-1]) / counts[:, None], counts, 0)
    return np.asarray(errors - (1 - SHARED_WEIGHT) * shared)


def rates(rate: float, batches: int, lessons: int) -> list[float]:
    """The learning rate for each batch: steady at first, and then falling to nothing."""
    return [rate] * batches + [rate * (1 - done / lessons) for done in range(lessons)]


def can_compile() -> bool:
    if find_spec("numba") is None:
        print("Training is many times as fast with numba installed.", file=sys.stderr)
        return False
    return True


class Course(NamedTuple):
    """How one game's network is trained by default, and where it is kept."""

    rate: float
    batches: int
    lessons: int
    weights: Path
    name: str


def run_command(course: Course, new_learner: Callable[[np.random.Generator], Learner]) -> None:
    """The weights are written after every batch, so a run that is stopped still leaves some."""
    parser = argparse.ArgumentParser(description="Fit the network of a strong player.")
    add = parser.add_argument
    add("--batches", type=int, default=course.batches, help=f"of {ROUNDS_A_BATCH} rounds each")
    add("--lessons", type=int, default=course.lessons, help="further batches, at a falling rate")
    add("--out", type=Path, default=course.weights)
    options = parser.parse_args()
    learner = new_learner(np.random.default_rng(1))
    for rate in tqdm(rates(course.rate, options.batches, options.lessons), desc="batches"):
        learner.learn(ROUNDS_A_BATCH, rate)
        save(options.out, {course.name: learner.layers()})
