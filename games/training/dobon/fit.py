"""Trains the value network of Dobon's `strong` player, and writes games/cpu/dobon/weights.npz.

python -m games.training.dobon.fit
"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from games.cpu.dobon.network import NAME, WEIGHTS
from games.training.dobon.tables import open_tables
from games.training.network import save
from games.training.q_learning import Learner, Output, can_compile, rates

HIDDEN = (128, 64, 32)
OUTPUTS = (Output(unit=50),)
TABLES = 768
ROUNDS_A_BATCH = 5000
BATCHES, LESSONS = 180, 180
RATE = 0.001


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the network of Dobon's strong player.")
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
