"""Assembles the CPU players of Daifugō."""

from collections.abc import Callable
from math import inf
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.cpu.contract import Advice, Player, Players, View
from games.cpu.daifugo import simple
from games.cpu.daifugo.features import describe_move, describe_table
from games.cpu.daifugo.outlook import outlook_of
from games.cpu.daifugo.position import PLAY, Move, Position, is_forbidden_finish
from games.cpu.daifugo.sprinter import sprinter
from games.cpu.daifugo.viewing import choices_of, position_of, read_position
from games.cpu.network import load
from games.engine.contract import Action

# games/training/daifugo/fit.py writes this file.
WEIGHTS, NAME = Path(__file__).with_name("weights.npz"), "result"
# What first place is worth to `strong`, on top of its points.
WIN_BONUS = 4.0


class Forecast(NamedTuple):
    """What the network expects after an action. Its figures may overshoot what is possible."""

    action: Action
    points: float
    # The chance of first place.
    first: float


def by_rule(choose: Callable[[Position, list[Move]], Move]) -> Player:
    def player(view: View, rng: Random) -> Action:
        choices = choices_of(view)
        return choices[choose(position_of(view), list(choices))]

    return player


def random(view: View, rng: Random) -> Action:
    return rng.choice(list(choices_of(view).values()))


def strong(view: View, rng: Random) -> Action:
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    forecasts = _forecasts(view, read_position(view))
    return max(forecasts, key=lambda each: each.points + WIN_BONUS * each.first).action


def advise(view: View, rng: Random) -> list[Advice]:
    """The values are held to what can be scored only after ranking, or good moves would tie."""
    position = read_position(view)
    least, most = position.worst_points, position.best_points
    ranked = sorted(_forecasts(view, position), key=lambda each: -each.points)
    return [Advice(each.action, float(min(max(each.points, least), most))) for each in ranked]


def _forecasts(view: View, position: Position) -> list[Forecast]:
    choices, outlook = choices_of(view), outlook_of(position)
    table = describe_table(position, outlook)
    rows = [table + describe_move(position, outlook, move) for move in choices]
    predictions = load(WEIGHTS)[NAME](rows).tolist()
    return [
        Forecast(action, *(_if_going_out(position, move) or prediction))
        for (move, action), prediction in zip(choices.items(), predictions, strict=True)
    ]


def _if_going_out(position: Position, move: Move) -> tuple[float, float] | None:
    """Nothing beats going out now, and nothing is worse than a foul."""
    if move[0] != position.hand:
        return None
    fouls = position.phase == PLAY and is_forbidden_finish(position, move)
    return (-inf if fouls else inf), 0


DAIFUGO_PLAYERS = Players(
    levels={"easy": by_rule(simple.easy), "normal": by_rule(simple.normal), "strong": strong},
    yardsticks={"random": random, "greedy": by_rule(simple.greedy), "sprinter": by_rule(sprinter)},
    advise=advise,
)
