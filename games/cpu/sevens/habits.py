"""The two levels that don't search. They look at the table alone, never at the events."""

from random import Random

from games.cpu.contract import View
from games.cpu.sevens.rows import Sight, of_type
from games.cpu.sevens.yardsticks import blocker, random
from games.engine.contract import Action


def easy(view: View, rng: Random) -> Action:
    return random(view, rng)


def normal(view: View, rng: Random) -> Action:
    if jokers := of_type(view, "joker"):
        sight = Sight.of(view)
        return max(jokers, key=lambda joker: sight.beyond(joker["slot"]).own)
    return blocker(view, rng)
