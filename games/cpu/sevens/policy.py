"""The policy, which ranks the legal actions. games/training/sevens/fit.py trains its networks.

Every path goes through the network `path`, and the results are summed (as in Deep Sets), so the
order and number of paths don't matter. From that sum and the table's inputs, the network `table`
makes a vector called the plan. `move` scores a path's moves from the path and the plan, and `pass`
scores a pass from the plan alone.

A move is an index: 0 to 7 play a path's open card, 8 to 15 put the joker there alone, 16 to 23 put
it there with the next card, and 24 passes.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.cpu.network import load
from games.cpu.sevens.features import SEATS, WAYS, Facts, Inputs, inputs_of, rule_inputs, side_of
from games.cpu.sevens.position import Position, Seat
from games.cpu.sevens.rows import SHIFTS, paths, pattern
from games.engine.contract import Action
from games.engine.sevens.slots import BIT, ROW

WEIGHTS = Path(__file__).with_name("weights.npz")
KINDS = 3
PASS = KINDS * WAYS
POOLING = 0.5
_SEAT_FACTS = Facts._fields[: Facts._fields.index("slots")]

Networks = Mapping[str, Callable[[np.ndarray], np.ndarray]]


class Thought(NamedTuple):
    # A logit for each position and move. Only the differences between legal moves mean anything.
    logits: np.ndarray
    # What `path` and `table` gave, which training needs.
    paths: np.ndarray
    plan: np.ndarray


def think(networks: Networks, inputs: Inputs, scored: np.ndarray) -> Thought:
    """Score the pass, and the moves on the paths that `scored` marks."""
    count = len(inputs.table)
    found = np.maximum(networks["path"](inputs.paths), 0)
    at, way = np.nonzero(inputs.exists)
    spread = np.zeros((WAYS, count, found.shape[1]), found.dtype)
    spread[way, at] = found
    pooled = POOLING * spread.sum(0)
    plan = np.maximum(networks["table"](np.concatenate([pooled, inputs.table], 1)), 0)
    at, way = np.nonzero(scored)
    moves = np.zeros((count, KINDS, WAYS), found.dtype)
    moves[at, :, way] = networks["move"](np.concatenate([spread[way, at], plan[at]], 1))
    logits = np.concatenate([moves.reshape(count, PASS), networks["pass"](plan)], 1)
    return Thought(logits, found, plan)


def preferences(position: Position, actions: Sequence[Action]) -> list[float]:
    """A logit for each action."""
    facts = facts_of(position)
    inputs = inputs_of(facts)
    logits: list[float] = think(load(WEIGHTS), inputs, inputs.exists).logits[0].tolist()
    slots = facts.slots[0].tolist()

    def logit(action: Action) -> float:
        if action["type"] == "pass":
            return logits[PASS]
        target = BIT[action.get("slot") or action["card"]]
        kind = 0 if action["type"] == "play" else 2 if action.get("card") else 1
        # A seven that isn't laid yet has two paths, and takes the better of their scores.
        return max(logits[kind * WAYS + way] for way, slot in enumerate(slots) if slot == target)

    return [logit(action) for action in actions]


def facts_of(position: Position) -> Facts:
    """A batch of one position."""
    seats = position.seats + [Seat(cards=0, passes=0)] * (SEATS - len(position.seats))
    by_seat = np.array([[[getattr(seat, name) for seat in seats]] for name in _SEAT_FACTS])
    by_path = np.array([_path_facts(position)]).transpose(2, 0, 1)
    totals = np.array([[position.hand], [position.finished], [position.eliminated]])
    return Facts._make([*by_seat, *by_path, *totals, np.array([rule_inputs(position.rules)])])


def _path_facts(position: Position) -> list[tuple[int, int, int]]:
    facts = []
    for shift in SHIFTS:
        ways = paths(position.filled >> shift & ROW, position.rules["ace_king"])
        for path in ways:
            slot, side = 1 << shift + path[0], side_of(path[0]) << shift
            facts.append((slot, side, pattern(position.hand >> shift, path)))
        facts += [(0, 0, 0)] * (2 - len(ways))
    return facts
