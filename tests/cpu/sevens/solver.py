"""Exact values of tiny endgames, by the engine alone, to judge the strong player's choices by."""

from dataclasses import replace
from itertools import permutations
from statistics import fmean

from games.engine.sevens.game import SEVENS
from games.engine.sevens.slots import BIT, JOKER_BIT


def sure_points(state):
    """What seat 0 gets if every hand is known and the others play against it."""
    if state.rank(0) is not None:
        return state.points()[0]
    best = max if state.turn == 0 else min
    return best(sure_points(SEVENS.apply(state, each)[0]) for each in SEVENS.legal_actions(state))


def worth(state, action):
    """The mean of that after an action, over every way that the unseen cards can lie."""
    return fmean(
        sure_points(SEVENS.apply(replace(state, hands=list(hands)), action)[0])
        for hands in _deals(state)
    )


def _deals(state):
    seen = state.filled | state.hands[0] | (JOKER_BIT if state.rules["joker"] == "none" else 0)
    deals = set()
    for order in map(iter, permutations(card for card in BIT.values() if not card & seen)):
        rivals = [sum(next(order) for _ in range(hand.bit_count())) for hand in state.hands[1:]]
        deals.add((state.hands[0], *rivals))
    return deals
