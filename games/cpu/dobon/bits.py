"""Cards as small integers, and sets of cards as bitboards.

A card is `13 * suit + number - 1`, from 0 to 51. A set of cards is an integer with one bit for each
card, so union and intersection are single operations. A row is the 13 bits of one suit.
"""

from collections.abc import Iterable, Iterator

from games.engine import cards as named
from games.engine.dobon import state

HIGHEST = 13
ALL = (1 << 52) - 1
ROW = (1 << 13) - 1
NUMBER = tuple(named.NUMBER[card] for card in named.DECK)
POINTS = tuple(state.POINTS[card] for card in named.DECK)

# Multiplying a row of 13 bits by this repeats it in every suit.
EVERY_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
OF_SUIT = tuple(ROW << 13 * suit for suit in range(4))
OF_NUMBER = (0, *(EVERY_SUIT << place for place in range(13)))
ACES, TWOS, EIGHTS, JACKS, QUEENS = (
    OF_NUMBER[number] for number in (state.ACE, state.TWO, state.EIGHT, state.JACK, state.QUEEN)
)


def set_of(names: Iterable[str]) -> int:
    return sum(1 << named.ORDER[name] for name in names)


def members(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def playable_on(top: int, suit: int, penalty: int) -> int:
    return TWOS if penalty else OF_SUIT[suit] | OF_NUMBER[NUMBER[top]] | EIGHTS


def sum_of(cards: int) -> int:
    total = 0
    for card in members(cards):
        total += NUMBER[card]
    return total


def points_of(cards: int) -> int:
    total = 0
    for card in members(cards):
        total += POINTS[card]
    return total
