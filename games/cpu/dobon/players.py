"""Dobon's CPU players. docs/cpu-dobon.md says how they think and how strong they are."""

from collections.abc import Sequence
from math import inf
from random import Random

from games.cpu.contract import Advice, Player, Players, View
from games.cpu.dobon import simple
from games.cpu.dobon.search import Search, ends_round
from games.engine.contract import Action

# The number of playouts for a close decision, and for a hint. In play they bring no measured gain.
BUDGET = 0
ADVICE_BUDGET = 80
# Moves more than this many points behind the best are not searched, because a search on this budget
# seldom overturns such a lead.
SEARCH_MARGIN = 3.0
# After this many events in a round, `strong` stops drawing by choice. Otherwise a table of `strong`
# players could keep drawing under `free_draw` and never finish.
LONG_ROUND = 150


def strong_with_budget(playouts: int) -> Player:
    def strong(view: View, rng: Random) -> Action:
        actions = _worth_weighing(view)
        if len(actions) == 1:
            return actions[0]
        return Search(view, rng).weigh(actions, playouts, SEARCH_MARGIN)[0].action

    return strong


def _worth_weighing(view: View) -> Sequence[Action]:
    """Narrow the legal actions to those that need a search.

    A sure win or a reach is taken at once. A dobon that could be returned is not a sure win.
    """
    returnable = view.rules["dobon_return"] and view.table["phase"] != "return"
    for action in view.legal_actions:
        risky = returnable and action["type"] == "dobon"
        if action["type"] == "reach" or (ends_round(view, action) and not risky):
            return [action]
    if len(view.events) > LONG_ROUND:
        eager = [action for action in view.legal_actions if action["type"] not in ("draw", "pass")]
        return eager or view.legal_actions
    return view.legal_actions


def advise(view: View, rng: Random) -> list[Advice]:
    return Search(view, rng).weigh(view.legal_actions, ADVICE_BUDGET, inf)


DOBON_PLAYERS = Players(
    levels={"easy": simple.random, "normal": simple.normal, "strong": strong_with_budget(BUDGET)},
    yardsticks={"random": simple.random, "greedy": simple.greedy},
    advise=advise,
)
