"""Trains the network of Daifugō's `strong` player, and writes games/cpu/daifugo/weights.npz.

python -m games.training.daifugo.fit
"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from games.cpu.daifugo.features import WIDTH
from games.cpu.daifugo.players import NAME, WEIGHTS, WIN_BONUS
from games.cpu.daifugo.position import MOST_SEATS
from games.training.daifugo import rounds
from games.training.daifugo.rules import Round
from games.training.network import save
from games.training.q_learning import Learner, Output, can_compile, rates
from games.training.room import Tables, blank_room

HIDDEN = (192, 96, 48)
# The network predicts the round's points, and the chance of first place.
OUTPUTS = (Output(unit=1.5), Output(unit=0.4, worth=WIN_BONUS))
TABLES = 512
# There is room for this many moves a turn on average. The usual number is 6.
MOVES = 40
ROUNDS_A_BATCH = 5000
BATCHES, LESSONS = 40, 120
RATE = 0.0015


def open_tables(count: int, rng: np.random.Generator, compiled: bool) -> Tables:
    """Compiled or as plain Python, the tables play the same rounds from the same generator."""
    if compiled:
        from games.training.daifugo.compiled import advance, blank_rounds, deal_all
    else:
        advance, blank_rounds, deal_all = rounds.advance, _blank_rounds, rounds.deal_all
    styles = np.zeros((count, MOST_SEATS), int)
    room = blank_room(blank_rounds(count + 2), styles, moves=MOVES, width=WIDTH, outputs=2)
    deal_all(room, rng)
    return Tables(room, advance, rng)


def _blank_rounds(count: int) -> list[Round]:
    return [Round() for _ in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the network of Daifugō's strong player.")
    add = parser.add_argument
    add("--batches", type=int, default=BATCHES, help=f"of {ROUNDS_A_BATCH} rounds, at a full rate")
    add("--lessons", type=int, default=LESSONS, help="further batches, at a falling rate")
    add("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    rng = np.random.default_rng(1)
    learner = Learner(open_tables(TABLES, rng, can_compile()), HIDDEN, OUTPUTS, rng)
    for rate in tqdm(rates(RATE, options.batches, options.lessons), desc="batches"):
        learner.learn(ROUNDS_A_BATCH, rate)
        save(options.out, {NAME: learner.layers()})


if __name__ == "__main__":
    main()
