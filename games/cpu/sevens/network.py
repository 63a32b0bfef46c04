"""The policy network, which ranks the legal actions. games/training/sevens/fit.py trains it.

Every open slot goes through the same layer, and the results are summed (as in Deep Sets), so the
order and number of slots don't matter. That sum and the table's inputs give a hidden vector called
the plan. Each move is scored from its slot and the plan, and a pass from the plan alone.

`weights.json` maps each layer's name to its units. A unit is a list of weights and then a bias.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import add, mul

from games.cpu.sevens.features import slot_features, table_features
from games.cpu.sevens.position import Position
from games.engine.cards import ORDER
from games.engine.contract import Action

# The file stores each weight multiplied by SCALE and rounded to an integer.
SCALE = 256
POOLING = 0.5

Vector = Sequence[float]


@cache
def layers() -> dict[str, tuple[list[Vector], Vector]]:
    """For each layer, the weights that leave each input, and the biases."""
    stored = json.loads(files(__package__).joinpath("weights.json").read_text())
    layers = {}
    for name, units in stored.items():
        rows: list[Vector] = [[each / SCALE for each in row] for row in zip(*units, strict=True)]
        layers[name] = rows[:-1], rows[-1]
    return layers


def _layer(name: str, inputs: Vector) -> list[float]:
    rows, biases = layers()[name]
    # Most inputs are zero, and skipping them halves the time.
    active = [1.0, *filter(None, inputs)]
    used = [row for row, value in zip(rows, inputs, strict=True) if value]
    return [sum(map(mul, active, unit)) for unit in zip(biases, *used, strict=True)]


def _relu(values: Vector) -> list[float]:
    return [value if value > 0 else 0.0 for value in values]


def preferences(position: Position, actions: Sequence[Action]) -> list[float]:
    """A logit for each action. Only the differences between them mean anything."""
    slots = [(card, _relu(_layer("slot", inputs))) for card, inputs in slot_features(position)]
    pooled = [POOLING * sum(unit) for unit in zip(*(slot for _, slot in slots), strict=True)]
    plan = _relu(_layer("plan", _relu(_layer("table", pooled + table_features(position)))))
    from_plan = _layer("move_from_plan", plan)

    def logit(action: Action) -> float:
        if action["type"] == "pass":
            return _layer("pass", plan)[0]
        target = ORDER[action.get("slot") or action["card"]]
        kind = 0 if action["type"] == "play" else 2 if action.get("card") else 1
        # A seven that isn't laid yet has two paths, and takes the better of their scores.
        moves = [_layer("move_from_slot", slot) for card, slot in slots if card == target]
        return max(_layer("move", _relu([*map(add, move, from_plan)]))[kind] for move in moves)

    return [logit(action) for action in actions]
