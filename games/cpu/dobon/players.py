"""Dobon's CPU players. docs/cpu-dobon.md says how they think and how strong they are."""

from collections.abc import Sequence
from math import inf
from random import Random

from games.cpu.contract import Advice, Player, Players, View
from games.cpu.dobon import simple
from games.cpu.dobon.bits import ALL, NUMBER
from games.cpu.dobon.odds import odds_of
from games.cpu.dobon.playout import NOBODY
from games.cpu.dobon.position import known_round
from games.cpu.dobon.search import Search, ends_round, needs_playouts
from games.cpu.dobon.trapper import trapper
from games.engine.contract import Action

# The number of playouts for a close decision, and for a hint. In play they bring no measured gain.
BUDGET = 0
ADVICE_BUDGET = 30
# A hint that the network has no part in gets more.
UNAIDED_ADVICE_BUDGET = 80
# Moves more than this many points behind the best are not searched, because a short search seldom
# overturns such a lead.
SEARCH_MARGIN = 3.0
# A returned dobon costs about as much as a dobon wins, so a call pays even at twice this chance.
RISKY_RETURN = 0.2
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
    """Narrow the legal actions to those that need weighing.

    A sure win or a reach is taken at once. So is a dobon that is unlikely to be returned.
    """
    for action in view.legal_actions:
        risky = action["type"] == "dobon" and _chance_of_return(view) > RISKY_RETURN
        if action["type"] == "reach" or (ends_round(view, action) and not risky):
            return [action]
    if len(view.events) > LONG_ROUND:
        eager = [action for action in view.legal_actions if action["type"] not in ("draw", "pass")]
        return eager or view.legal_actions
    return view.legal_actions


def _chance_of_return(view: View) -> float:
    if not view.rules["dobon_return"] or view.table["phase"] == "return":
        return 0
    known = known_round(view)
    if known.played_by == NOBODY:
        return 0
    unseen = ALL & ~known.discards & ~known.hands[view.you]
    return odds_of(known.readings[known.played_by], unseen).calls[NUMBER[known.top]]


def advise(view: View, rng: Random) -> list[Advice]:
    actions = view.legal_actions
    playouts = UNAIDED_ADVICE_BUDGET if needs_playouts(view, actions) else ADVICE_BUDGET
    return Search(view, rng).weigh(actions, playouts, inf)


DOBON_PLAYERS = Players(
    levels={"easy": simple.random, "normal": simple.normal, "strong": strong_with_budget(BUDGET)},
    yardsticks={"random": simple.random, "greedy": simple.greedy, "trapper": trapper},
    advise=advise,
)
