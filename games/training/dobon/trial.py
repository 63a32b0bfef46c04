"""Plays `strong` against three `greedy` on the fast rules, under the `basic` preset.

Compiled, this is far faster than the arena, so it can measure small differences in strength.
"""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from games.cpu.dobon.features import describe
from games.cpu.dobon.outlook import outlook_of
from games.cpu.dobon.playout import NOBODY, Move, Round, make, moves_of, score
from games.training.dobon.rounds import LEARNER, deal, play_on


def play(round_: Round, layers: Sequence[np.ndarray], rng: Generator, points: np.ndarray) -> None:
    """Fill `points` with the scores of fresh rounds. `round_` is a blank one to play them in."""
    round_.seats = 4
    for place in range(len(points)):
        deal(round_, rng)
        play_on(round_, 0.0, rng)
        while round_.winner == NOBODY:
            make(round_, _best_move(round_, layers))
            play_on(round_, 0.0, rng)
        points[place] = score(round_, LEARNER)


def _best_move(round_: Round, layers: Sequence[np.ndarray]) -> Move:
    moves = moves_of(round_)
    best, most = moves[0], -np.inf
    if len(moves) > 1:
        outlook = outlook_of(round_)
        for move in moves:
            value = _value(np.array(describe(round_, outlook, move), np.float32), layers)
            if value > most:
                best, most = move, value
    return best


def _value(signals: np.ndarray, layers: Sequence[np.ndarray]) -> float:
    """Run the network with loops, since numba can't multiply matrices without SciPy."""
    for depth, layer in enumerate(layers):
        sums = layer[-1].copy()
        for source in range(len(signals)):
            signal = signals[source]
            if signal > 0 or (signal < 0 and not depth):
                for unit in range(len(sums)):
                    sums[unit] += signal * layer[source, unit]
        signals = sums
    value: float = signals[0]
    return value
