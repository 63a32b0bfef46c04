"""Estimates what a rival will do on its next turn, if it gets rid of its costly cards first."""

from typing import NamedTuple

from games.cpu.dobon.bits import OF_NUMBER
from games.cpu.dobon.odds import Odds, likely_lacks
from games.engine.dobon.state import ACE, EIGHT, JACK, TWO

# The numbers in the order that such a rival plays them.
_SHED_ORDER = (11, 13, 12, 10, 9, 2, 1, 7, 6, 5, 4, 3, 8)


class Reply(NamedTuple):
    """The chances of what the rival does."""

    draws: float
    goes_out: float
    # It plays a card that the deciding seat can call dobon on, or that another rival can.
    gives: float
    feeds: float
    # It changes the suit by matching the top card's number.
    matches: float
    # It plays a card that the deciding seat can follow.
    welcome: float
    skips: float
    attacks: float
    names: float
    reverses: float


def reply_of(
    odds: Odds, playable: int, suited: int, total: int, welcome: int, danger: list[float]
) -> Reply:
    """`suited` is the suit to follow, as a set. `total` is the sum of the deciding seat's hand."""
    draws, offered = 1.0, 0
    gives = feeds = matches = welcomed = skips = attacks = names = reverses = 0.0
    for number in _SHED_ORDER:
        cards = playable & odds.likely & OF_NUMBER[number]
        if not cards:
            continue
        offered |= cards
        chance = draws - likely_lacks(odds, offered)
        draws -= chance
        if number == total:
            gives = chance
        else:
            feeds += chance * (danger[number] - odds.calls[number])
        if number == EIGHT:
            names = chance
            continue
        each = chance / cards.bit_count()
        matches += each * (cards & ~suited).bit_count()
        welcomed += each * (cards & welcome).bit_count()
        if number == ACE:
            skips = chance
        elif number == TWO:
            attacks = chance
        elif number == JACK:
            reverses = chance
    if odds.size == 1:
        # A last card has no effect, and nobody can call dobon on it.
        return Reply(draws, 1 - draws, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    return Reply(draws, 0.0, gives, feeds, matches, welcomed, skips, attacks, names, reverses)
