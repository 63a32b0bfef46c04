"""Cards as small integers, and sets of cards as bitboards.

A card is `13 * suit + number - 1`, from 0 to 51. A set of cards is an integer with one bit for each
card, so union and intersection are single operations. A row is the 13 bits of one suit.
"""

from collections.abc import Iterable, Sequence

from games.engine import cards as named
from games.engine.dobon import state

HIGHEST = 13
ALL = (1 << 52) - 1
ROW = (1 << 13) - 1
NUMBER = [named.NUMBER[card] for card in named.DECK]
POINTS = [state.POINTS[card] for card in named.DECK]

# Multiplying a row of 13 bits by this repeats it in every suit.
EVERY_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
OF_SUIT = [ROW << 13 * suit for suit in range(4)]
OF_NUMBER = [0] + [EVERY_SUIT << place for place in range(13)]
ACES, TWOS, EIGHTS, JACKS, QUEENS = (
    OF_NUMBER[number] for number in (state.ACE, state.TWO, state.EIGHT, state.JACK, state.QUEEN)
)


def set_of(names: Iterable[str]) -> int:
    return sum(1 << named.ORDER[name] for name in names)


def members(cards: int) -> list[int]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def playable_on(top: int, suit: int, penalty: int) -> int:
    return TWOS if penalty else OF_SUIT[suit] | OF_NUMBER[NUMBER[top]] | EIGHTS


def row_table(values: Sequence[int]) -> list[int]:
    """Build a lookup table from each 13-bit row to the sum of its cards' `values` (A to K)."""
    table = [0]
    for value in values:
        table += [total + value for total in table]
    return table


def add_up(table: list[int], cards: int) -> int:
    """Sum a value over a set of cards, using a table from `row_table`."""
    return (
        table[cards & ROW]
        + table[cards >> 13 & ROW]
        + table[cards >> 26 & ROW]
        + table[cards >> 39]
    )


SUMS = row_table(NUMBER[:13])
COSTS = row_table(POINTS[:13])
