"""Assembles the CPU players of Sevens, and sets their search budgets.

`policy` and `search` need numpy, so they are imported only when they are first used.
"""

from random import Random

from games.cpu.contract import Advice, Players, View
from games.cpu.sevens import habits, yardsticks
from games.cpu.sevens.actions import in_card_order
from games.cpu.sevens.position import position_of
from games.engine.contract import Action
from games.engine.events import Json

# The number of playouts for a hint at the start of a round. Playouts get shorter as the round goes
# on, so later hints run more of them.
ADVICE_BUDGET = 450
# With one rival and this few cards left, little is unknown and playouts are short.
# A few of them catch the network's slips in such endings, which are rare in training.
ENDING_CARDS, ENDING_BUDGET = 6, 24


def strong(view: View, rng: Random) -> Action:
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    from games.cpu.sevens import policy, search

    hands = [seat["cards"] for seat in view.table["seats"] if seat["cards"]]
    if len(hands) == 2 and sum(hands) <= ENDING_CARDS:
        return search.evaluate(view, rng, ENDING_BUDGET)[0].action
    actions = in_card_order(view)
    logits = policy.preferences(position_of(view), actions)
    return actions[logits.index(max(logits))]


def advise(view: View, rng: Random, playouts: int = ADVICE_BUDGET) -> list[Advice]:
    from games.cpu.sevens import search

    cards = sum(seat["cards"] for seat in view.table["seats"])
    length = (cards + 20) / (48 + 20)
    return search.evaluate(view, rng, int(playouts / length / _playout_cost(view.rules)))


def _playout_cost(rules: Json) -> float:
    """The rough cost of a playout under these rules, where the basic rules cost 1.

    The budget is divided by it, so that a hint takes about as long under any rules.
    """
    joker = 1.3 if rules["joker"] != "none" else 0
    passes = 0.9 if rules["pass_limit"] == "unlimited" else 0
    ends = 0.3 if rules["ace_king"] != "ends" else 0
    return 1 + joker + passes + ends


SEVENS_PLAYERS = Players(
    levels={"easy": habits.easy, "normal": habits.normal, "strong": strong},
    yardsticks={
        "random": yardsticks.random,
        "greedy": yardsticks.greedy,
        "blocker": yardsticks.blocker,
        "gatekeeper": yardsticks.gatekeeper,
    },
    advise=advise,
)
