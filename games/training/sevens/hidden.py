"""Describes the rivals' true hands, for the critic alone. The policy never gets these as inputs.

A critic that sees the hands can tell a good move from good luck, so it needs fewer rounds to teach
the policy.
"""

import numpy as np

from games.cpu.sevens.rows import beyond
from games.cpu.sevens.styles import PATTERNS
from games.training.sevens.rounds import STYLES, Rounds, Turn, patterns_of


def _relation(mine: int, theirs: int) -> list[float]:
    """How a rival's cards on a path stand to the learner's, given the two patterns."""
    length = mine.bit_length() - 1
    if length < 1 or theirs.bit_length() - 1 != length or theirs == 1 << length:
        return [0.0] * 8
    mine, held = mine ^ 1 << length, theirs ^ 1 << length
    my_first, my_reach, reach = mine & -mine, mine.bit_length(), held.bit_length()
    # A rival is in no hurry to play its last card on a path, least of all with many behind it.
    holds_up = reach < my_reach
    return [
        held & 1,
        ((held ^ held + 1).bit_length() - 1) / 2,
        (beyond(theirs).before + (not held & 1)) / 4,
        (held & -my_first).bit_count() / 2,
        bool(mine) and reach > my_reach,
        (held & (1 << my_reach) - 1).bit_count() / 2,
        holds_up,
        (length - reach) * holds_up / 2,
    ]


_RELATION = np.array(
    [_relation(mine, theirs) for mine in range(PATTERNS) for theirs in range(PATTERNS)], np.float32
)


def hidden_inputs(rounds: Rounds, turn: Turn, chosen: np.ndarray) -> np.ndarray:
    """A row for each chosen round: each rival's relations summed over the paths, and its style."""
    at, ids, mine = turn.at[chosen], turn.ids[chosen], turn.patterns[chosen].astype(int)
    pairs = mine * PATTERNS + patterns_of(ids, rounds.hands[1:, at])
    relations = _RELATION.take(pairs.transpose(2, 1, 0), 0).sum(0)
    styles = np.eye(len(STYLES), dtype=np.float32).take(rounds.styles[at, 1:], 0)
    return np.concatenate([relations, styles], 2).reshape(len(at), -1)
