"""Computes the inputs of games/cpu/sevens/features.py in numpy, for many rounds at once.

The network is trained on these and plays on those, so a test checks that the two agree.
"""

import numpy as np

from games.cpu.sevens import features
from games.cpu.sevens.position import UNLIMITED
from games.cpu.sevens.styles import PATTERNS
from games.engine.sevens.slots import JOKER_BIT
from games.engine.sevens.slots import SEVENS as ALL_SEVENS
from games.training.sevens.rounds import PATH_SHIFT, SIDE, Rounds, Turn

SHAPE = np.array([features.shape(max(bits, 2)) for bits in range(PATTERNS)], np.float32)
OTHER = np.array([features.other_shape(bits * (bits > 1)) for bits in range(PATTERNS)], np.float32)
SEAT = np.array(
    [
        [features.seat_inputs(cards, passes) for passes in range(features.MAX_PASSES + 1)]
        for cards in range(20)
    ],
    np.float32,
)


def slot_inputs(rounds: Rounds, turn: Turn, chosen: np.ndarray) -> np.ndarray:
    """The slots' inputs, as an array of shape (rounds, 8 paths, inputs)."""
    at, slots, patterns = turn.at[chosen], turn.slots[chosen], turn.patterns[chosen]
    sides = SIDE.take(turn.ids[chosen]) << PATH_SHIFT
    ace_king = rounds.ace_king[at, None]
    playing = rounds.hands[1:, at] != 0
    passed_on, played = rounds.passed_on[1:, at], rounds.played[1:, at]
    by_all = np.bitwise_and.reduce(np.where(playing, passed_on, -1))
    flags = [
        *(each[:, None] & slots != 0 for each in passed_on * playing),
        *(each[:, None] & sides != 0 for each in played * playing),
        *(each[:, None] & slots != 0 for each in (by_all, *rounds.waited[:, at])),
        slots & ALL_SEVENS != 0,
        np.broadcast_to(ace_king == 1, slots.shape),
    ]
    other = patterns[:, np.arange(8) ^ 1] * (ace_king > 0)
    parts = [SHAPE.take(patterns, 0), OTHER.take(other, 0), np.stack(flags, 2)]
    return np.concatenate(parts, 2, dtype=np.float32)


def table_inputs(rounds: Rounds, at: np.ndarray) -> np.ndarray:
    """The table's inputs, as an array of shape (rounds, inputs)."""
    hands, passes, passed_on = rounds.hands[:, at], rounds.passes[:, at], rounds.passed_on[:, at]
    cards = np.bitwise_count(hands).astype(int)
    blocked = rounds.played[:, at] & passed_on != 0
    joker = hands & JOKER_BIT != 0
    joker[1:] &= rounds.joker_seen[at]
    shown = np.stack([joker, blocked, np.bitwise_count(passed_on & ~hands[0]) / 6], 2)
    counts = SEAT[cards, passes.clip(0, features.MAX_PASSES)]
    seats = np.concatenate([counts, shown * (cards > 0)[..., None]], 2)
    lead = np.where(cards[1:], cards[1:], 99).min(0) - cards[0]
    race = [lead / 3, lead >= 0, lead >= 1, lead >= -1, blocked[1:].any(0)]
    race += [rounds.finished[at] > 0, rounds.eliminated[at] / 2, passes[0] > UNLIMITED // 2]
    return np.concatenate([*seats, np.stack(race, 1), rounds.rule_inputs[at]], 1, dtype=np.float32)
