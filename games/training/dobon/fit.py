"""Trains the value network of Dobon's `strong` player, and writes games/cpu/dobon/weights.npz.

    python -m games.training.dobon.fit

The method is Q-learning on every legal move. A move's target is the learner's score if the round
ended before its next turn, and otherwise the value of its best move at that turn. Each position is
learnt from once, since playing a new one costs little more than learning from it.
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from tqdm import tqdm

from games.cpu.dobon.network import NAME, WEIGHTS
from games.training.dobon.tables import Tables
from games.training.network import Trainable, random_layers, save, signals_of

HIDDEN = (128, 64, 32)
TABLES = 768
ROUNDS_A_BATCH = 5000
BATCHES, LESSONS = 180, 180
RATE, DECAY = 0.001, 0.05
# The network's output is in units of this many points.
UNIT = 50
# Only the differences between a turn's moves decide play, and they are the less noisy part of the
# targets. So the error that all its moves share gets only this weight in the loss.
SHARED_WEIGHT = 0.25
# The features are standardised by this many turns at each table.
SAMPLE_TURNS = 20


class Learner:
    def __init__(self, tables: Tables, rng: np.random.Generator) -> None:
        self.tables = tables
        sample = []
        for _ in range(SAMPLE_TURNS):
            sample.append(tables.turns().rows.copy())
            tables.advance(np.zeros(len(sample[-1]), np.float32))
        rows = np.concatenate(sample)
        self._mean, self._scale = rows.mean(0), 1 / np.maximum(rows.std(0), 0.05)
        self.network = Trainable(random_layers([rows.shape[1], *HIDDEN, 1], rng))

    def layers(self) -> list[np.ndarray]:
        """The layers with the scaling folded in, so that they map raw features to points."""
        first, *middle, last = self.network.layers
        weights = first[:-1] * self._scale[:, None]
        return [np.vstack([weights, first[-1] - self._mean @ weights]), *middle, last * UNIT]

    def learn(self, rounds: int, rate: float) -> None:
        until = self.tables.ended + rounds
        while self.tables.ended < until:
            self._step(rate)

    def _step(self, rate: float) -> None:
        rows, starts = self.tables.turns()
        starts = starts.copy()
        values = UNIT * self.network.forward((rows - self._mean) * self._scale)[:, 0]
        points, reached = self.tables.advance(values)
        next_values = signals_of(self.layers(), reached.rows)[-1][:, 0]
        errors = values - targets(points, next_values, reached.starts)
        self.network.backward(weighted(errors, starts)[:, None] / UNIT / len(errors))
        self.network.step(rate, DECAY, muon=True)


def targets(points: np.ndarray, next_values: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """For each move, the best value in the turn that it reached, or its points if there is none."""
    goes_on, worth = np.diff(starts) > 0, points.copy()
    worth[goes_on] = np.maximum.reduceat(next_values, starts[:-1][goes_on])
    return worth


def weighted(errors: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """The loss's gradient: each move's error, less most of the mean error of its turn."""
    counts = np.diff(starts)
    shared: np.ndarray = np.repeat(np.add.reduceat(errors, starts[:-1]) / counts, counts)
    return np.asarray(errors - (1 - SHARED_WEIGHT) * shared)


def rates(batches: int, lessons: int) -> list[float]:
    """The learning rate for each batch: steady at first, and then falling to nothing."""
    return [RATE] * batches + [RATE * (1 - done / lessons) for done in range(lessons)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the network of Dobon's strong player.")
    add = parser.add_argument
    add("--batches", type=int, default=BATCHES, help=f"of {ROUNDS_A_BATCH} rounds, at a full rate")
    add("--lessons", type=int, default=LESSONS, help="further batches, at a falling rate")
    add("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    compiled = find_spec("numba") is not None
    if not compiled:
        print("Training is many times as fast with numba installed.", file=sys.stderr)
    rng = np.random.default_rng(1)
    learner = Learner(Tables(TABLES, rng, compiled), rng)
    for rate in tqdm(rates(options.batches, options.lessons), desc="batches"):
        learner.learn(ROUNDS_A_BATCH, rate)
    save(options.out, {NAME: learner.layers()})


if __name__ == "__main__":
    main()
