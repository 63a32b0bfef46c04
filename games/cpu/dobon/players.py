"""Dobon's CPU players."""

from random import Random

from games.cpu.contract import Player, Players, View
from games.cpu.dobon import search, simple
from games.engine.contract import Action

BUDGET = 16


def strong_with_budget(playouts: int) -> Player:
    def strong(view: View, rng: Random) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        for action in view.legal_actions:
            if action["type"] in ("dobon", "reach"):
                return action
        return search.advise(view, rng, playouts)[0].action

    return strong


DOBON_PLAYERS = Players(
    levels={"easy": simple.random, "normal": simple.normal, "strong": strong_with_budget(BUDGET)},
    yardsticks={"random": simple.random, "greedy": simple.greedy},
    advise=search.advise,
)
