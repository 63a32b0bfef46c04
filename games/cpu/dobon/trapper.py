"""The `trapper` yardstick: a way of playing that `strong` never meets in training.

Don't change it, train against it or tune on it: the published figures depend on all three.
"""

from collections.abc import Sequence
from random import Random

from games.cpu.contract import View
from games.cpu.dobon.bits import HIGHEST
from games.cpu.dobon.simple import call_or_draw, play_best
from games.engine.cards import NUMBER
from games.engine.contract import Action
from games.engine.dobon.state import ACE, EIGHT, JACK, TWO


def trapper(view: View, rng: Random) -> Action:
    """Play for a dobon, whatever the cards cost, and save attacks for a seat that is nearly out."""
    table = view.table
    step = 1 if table["direction"] == "clockwise" else -1
    threatened = table["seats"][(view.you + step) % len(table["seats"])]["cards"] <= 2
    seen = [NUMBER[card] for card in (*table["hand"], *table["discards"])]

    def score(card: str, hand: Sequence[str]) -> float:
        number = NUMBER[card]
        left = sum(NUMBER[each] for each in hand) - number
        wait = 5 * (4 - seen.count(left)) if left <= HIGHEST else 0
        attack = (15 if threatened else -15) * (number in (ACE, TWO, JACK))
        return wait + attack + 4 * seen.count(number) - 10 * (number == EIGHT)

    return call_or_draw(view) or play_best(view, score)
