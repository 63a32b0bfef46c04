"""Assembles the CPU players of Sevens, and sets their search budgets."""

from random import Random

from games.cpu.contract import Advice, Player, Players, View
from games.cpu.sevens import habits, search, yardsticks
from games.engine.contract import Action
from games.engine.events import Json

# The most playouts for one decision under the basic rules.
BUDGET = 120
# The number of playouts for a hint at the start of a round. Playouts get shorter as the round goes
# on, so later hints run more of them.
ADVICE_BUDGET = 450


def _playout_cost(rules: Json) -> float:
    """The rough cost of a playout under these rules, where the basic rules cost 1.

    The budget is divided by it, so that a decision takes about as long under any rules.
    """
    joker = 1.3 if rules["joker"] != "none" else 0
    passes = 0.9 if rules["pass_limit"] == "unlimited" else 0
    ends = 0.3 if rules["ace_king"] != "ends" else 0
    return 1 + joker + passes + ends


def strong_with_budget(playouts: int) -> Player:
    """Make a `strong` player. With a budget of 0, it plays the network's first choice."""

    def strong(view: View, rng: Random) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        return search.choose(view, rng, int(playouts / _playout_cost(view.rules)))

    return strong


def advise(view: View, rng: Random) -> list[Advice]:
    cards = sum(seat["cards"] for seat in view.table["seats"])
    length = (cards + 20) / (48 + 20)
    return search.evaluate(view, rng, int(ADVICE_BUDGET / length / _playout_cost(view.rules)))


SEVENS_PLAYERS = Players(
    levels={"easy": habits.easy, "normal": habits.normal, "strong": strong_with_budget(BUDGET)},
    yardsticks={
        "random": yardsticks.random,
        "greedy": yardsticks.greedy,
        "blocker": yardsticks.blocker,
    },
    advise=advise,
)
