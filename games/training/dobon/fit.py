"""Trains the value network of Dobon's `strong` player, and writes games/cpu/dobon/weights.json.

    OPENBLAS_NUM_THREADS=1 python -m games.training.dobon.fit

The method is temporal-difference learning, TD(lambda), with experience replay. `gather` alternates
between playing a batch of rounds with the current network and training on a few of the batches kept
so far. One such training pass is called a lesson. `fit` then trains a new network on all the
batches, and that one is saved.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from games.cpu.dobon.network import SHIFT, WEIGHTS
from games.training.dobon.network import Net
from games.training.dobon.rounds import LAST, STEP, UNTRIED, Games, play

HIDDEN = (64, 32)
ROUNDS_A_BATCH = 5000
LAMBDA = 0.5
RATE = 0.002
# Weight decay is strong while rounds are few, and light once all are in.
EARLY_DECAY, FINAL_DECAY = 0.25, 0.05
ROWS_A_STEP = 512
BATCHES_A_LESSON = 6


def targets(games: Games, net: Net) -> np.ndarray:
    """Compute each row's lambda-return: the final points, blended with later moves' values."""
    values = np.concatenate([net.evaluate(part) for part in np.array_split(games.rows, 32)])
    known = np.where(games.kinds == LAST, games.points, values)
    worth = known
    for _ in range(8):
        following = np.roll((1 - LAMBDA) * values + LAMBDA * worth, -1)
        worth = np.where(games.kinds == STEP, following, known)
    return worth


def lesson(
    net: Net, kept: list[Games], rate: float, decay: float, rng: np.random.Generator
) -> None:
    """Train for one pass over a few batches, chosen at random from those kept."""
    chosen = [kept[place] for place in rng.permutation(len(kept))[:BATCHES_A_LESSON]]
    rows = np.concatenate([games.rows for games in chosen])
    worth = np.concatenate([targets(games, net) for games in chosen])
    tried = np.flatnonzero(np.concatenate([games.kinds for games in chosen]) != UNTRIED)
    for step in np.array_split(rng.permutation(tried), len(tried) // ROWS_A_STEP):
        net.learn(rows[step], worth[step], rate, decay)


def save(net: Net, path: Path) -> None:
    """Write the weights in fixed point. Each layer has a row for each input, then the biases."""
    layers = []
    for depth, (matrix, bias) in enumerate(net.layers()):
        rows = np.vstack([matrix * 2 ** (SHIFT if depth else 2 * SHIFT), bias * 2 ** (2 * SHIFT)])
        layers.append(np.rint(rows).astype(int).tolist())
    path.write_text(json.dumps(layers, separators=(",", ":")).replace("],", "],\n") + "\n")


def gather(batches: int) -> list[Games]:
    """Play batches of rounds with a network that learns between them.

    There is no network yet for the first batch, so its learners move at random.
    """
    luck, rng = Random("dobon-fit"), np.random.default_rng(1)
    kept = [play(ROUNDS_A_BATCH, lambda rows: np.zeros(len(rows)), luck)]
    net = Net(kept[0].rows, HIDDEN, rng)
    for _ in tqdm(range(1, batches), desc="playing"):
        lesson(net, kept, RATE, EARLY_DECAY, rng)
        kept.append(play(ROUNDS_A_BATCH, net.evaluate, luck))
    return kept


def fit(kept: list[Games], lessons: int) -> Net:
    """Train a new network, since the one that played has seen the early rounds too often."""
    rng = np.random.default_rng(2)
    net = Net(kept[-1].rows, HIDDEN, rng)
    for done in tqdm(range(lessons), desc="fitting"):
        lesson(net, kept, RATE * (1 - done / lessons), FINAL_DECAY, rng)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the network of Dobon's strong player.")
    parser.add_argument("--batches", type=int, default=240, help=f"of {ROUNDS_A_BATCH} rounds")
    parser.add_argument("--lessons", type=int, default=400, help="in the last fit")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    save(fit(gather(options.batches), options.lessons), options.out)


if __name__ == "__main__":
    main()
