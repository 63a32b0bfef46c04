"""The CPU players of Sevens, behind the contract that every game shares."""

from random import Random

from games.cpu.contract import Advice, Player, Players, View
from games.cpu.sevens import habits, search, yardsticks
from games.engine.contract import Action

# The most playouts for one decision, and for one piece of advice.
BUDGET = 200
ADVICE_BUDGET = 600


def strong_with_budget(playouts: int) -> Player:
    def strong(view: View, rng: Random) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        return search.choose(view, rng, playouts)

    return strong


def advise(view: View, rng: Random) -> list[Advice]:
    return search.evaluate(view, rng, ADVICE_BUDGET)


SEVENS_PLAYERS = Players(
    levels={"easy": habits.easy, "normal": habits.normal, "strong": strong_with_budget(BUDGET)},
    yardsticks={
        "random": yardsticks.random,
        "greedy": yardsticks.greedy,
        "blocker": yardsticks.blocker,
    },
    advise=advise,
)
