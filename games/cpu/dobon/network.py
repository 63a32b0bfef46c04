"""The value network: it turns a move's features into the points to expect from the round."""

from collections.abc import Sequence
from pathlib import Path

from games.cpu.dobon.features import describe
from games.cpu.dobon.outlook import outlook_of
from games.cpu.dobon.playout import Move, Round
from games.cpu.network import load

# games/training/dobon/fit.py writes this file.
WEIGHTS, NAME = Path(__file__).with_name("weights.npz"), "value"


def values_of(round_: Round, moves: Sequence[Move]) -> list[float]:
    outlook = outlook_of(round_)
    rows = [describe(round_, outlook, move) for move in moves]
    values: list[float] = load(WEIGHTS)[NAME](rows)[:, 0].tolist()
    return values
