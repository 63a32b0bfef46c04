"""Assembles the CPU players of Daifugō."""

from collections.abc import Callable
from pathlib import Path
from random import Random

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
    return max(_results(view), key=lambda result: result[1] + WIN_BONUS * result[2])[0]


def advise(view: View, rng: Random) -> list[Advice]:
    advice = [Advice(action, points) for action, points, _ in _results(view)]
    return sorted(advice, key=lambda each: -each.value)


def _results(view: View) -> list[tuple[Action, float, float]]:
    """Each legal action, with the points to expect from it and its chance of first place.

    Going out has an exact result, and comes first so that it wins any tie.
    """
    position, choices = read_position(view), choices_of(view)
    outlook = outlook_of(position)
    table = describe_table(position, outlook)
    predictions = load(WEIGHTS)[NAME](
        [table + describe_move(position, outlook, m) for m in choices]
    )
    best, worst = position.best_points, position.worst_points
    most_first = float(best == position.seats - 1)
    results = []
    for (move, action), (points, first) in zip(choices.items(), predictions.tolist(), strict=True):
        if move[0] != position.hand:
            results.append((action, _clip(points, worst, best), _clip(first, 0, most_first)))
        elif position.phase == PLAY and is_forbidden_finish(position, move):
            results.append((action, float(worst), 0.0))
        else:
            results.insert(0, (action, float(best), most_first))
    return results


def _clip(value: float, least: float, most: float) -> float:
    return float(min(max(value, least), most))


DAIFUGO_PLAYERS = Players(
    levels={"easy": by_rule(simple.easy), "normal": by_rule(simple.normal), "strong": strong},
    yardsticks={"random": random, "greedy": by_rule(simple.greedy), "sprinter": by_rule(sprinter)},
    advise=advise,
)
