"""The CPU players of Sevens, behind the contract that every game shares."""

from random import Random

from games.cpu.contract import Advice, Player, Players, View
from games.cpu.sevens import habits, search, yardsticks
from games.engine.contract import Action

# Playouts for one decision.
BUDGET = 60


def strong_with_budget(playouts: int) -> Player:
    def strong(view: View, rng: Random) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        return search.evaluate(view, rng, playouts)[0].action

    return strong


def advise(view: View, rng: Random) -> list[Advice]:
    return search.evaluate(view, rng, 3 * BUDGET)


SEVENS_PLAYERS = Players(
    levels={"easy": habits.easy, "normal": habits.normal, "strong": strong_with_budget(BUDGET)},
    yardsticks={
        "random": yardsticks.random,
        "greedy": yardsticks.greedy,
        "blocker": yardsticks.blocker,
    },
    advise=advise,
)
