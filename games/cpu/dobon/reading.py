"""Infers what a hidden hand may hold from public events: a belief state, called a reading.

For each card in the hand, a reading has the set of cards that it can be, and the set that it is
likely to be. Hard evidence narrows both: a seat that was forced to draw held nothing playable. Soft
evidence narrows only the likely cards: a seat that played a cheap card probably had no costlier one
to play. The reading also records the sums that the hand can't have, because the seat didn't call
dobon on them.

`odds` turns a reading into probabilities, and `sampling` deals hands that fit it.
"""

from dataclasses import dataclass, field

from games.cpu.dobon.bits import (
    ALL,
    EIGHTS,
    EVERY_SUIT,
    NUMBER,
    OF_SUIT,
    POINTS,
    QUEENS,
    ROW,
    members,
)

# No hand can have more cards than this.
PLACES = 52
# How many times as probable a likely card is as one that is merely possible, before and after the
# seat has played a card that wasn't likely.
LIKELY_WEIGHT, SURPRISED_WEIGHT = 24, 4


def _shed_before(card: int) -> int:
    """The cards that most players would have played in preference to `card`.

    A card of another suit must be better by a margin, since players also choose by suit.
    """
    if 1 << card & EIGHTS:
        return ALL & ~EIGHTS
    urge = [number + points // 2 for number, points in zip(NUMBER, POINTS, strict=True)]
    margins = [0 if other // 13 == card // 13 else 3 for other in range(52)]
    return ~EIGHTS & sum(1 << c for c in range(52) if urge[c] > urge[card] + margins[c])


SHED_BEFORE = tuple(_shed_before(card) for card in range(52))


@dataclass(slots=True)
class Reading:
    # The first `size` places of `can` and `likely` are the hand's cards, oldest first.
    size: int = 0
    can: list[int] = field(default_factory=lambda: [ALL] * PLACES)
    likely: list[int] = field(default_factory=lambda: [ALL] * PLACES)
    # Bit n says that the hand does not add up to n.
    uncalled: int = 0
    # How many cards the seat has played that were not likely.
    surprises: int = 0

    def copy(self) -> "Reading":
        return Reading(self.size, self.can[:], self.likely[:], self.uncalled, self.surprises)


def likely_weight(reading: Reading) -> int:
    return SURPRISED_WEIGHT if reading.surprises else LIKELY_WEIGHT


def lacks(reading: Reading, cards: int, surely: bool) -> None:
    """Note that the seat holds none of `cards`: for certain if `surely`, or else probably."""
    for place in range(reading.size):
        reading.likely[place] &= ~cards
        if surely:
            reading.can[place] &= ~cards


def took(reading: Reading, count: int) -> None:
    for _ in range(count):
        reading.can[reading.size] = reading.likely[reading.size] = ALL
        reading.size += 1
        reading.uncalled = 0


def kept(reading: Reading, playable: int, surely: bool) -> None:
    """Note that the seat drew one card and did not play it."""
    took(reading, 1)
    reading.likely[reading.size - 1] &= ~playable
    if surely:
        reading.can[reading.size - 1] &= ~playable


def did_not_call(reading: Reading, top: int) -> None:
    reading.uncalled |= 1 << NUMBER[top]
    _narrow_lone_card(reading)


def played(reading: Reading, cards: int, suit: int, playable: int, drawn: int) -> None:
    """Note a play. `drawn` is the set of the card just drawn, which never had a place, or 0."""
    for card in members(cards & ~drawn):
        _shed(reading, card)
    if cards & QUEENS:
        lacks(reading, QUEENS, False)
    if not drawn and cards.bit_count() == 1:
        lacks(reading, playable & _passed_over(cards.bit_length() - 1, reading.size), False)
    if cards & EIGHTS:
        _named(reading, suit)
    _narrow_lone_card(reading)


def _passed_over(card: int, cards_left: int) -> int:
    """The cards that the seat would have played instead, if it could."""
    if cards_left != 2 or 1 << card & EIGHTS:
        return SHED_BEFORE[card]
    # It may have kept a lower card, however costly, to bring its sum within reach of a dobon.
    return SHED_BEFORE[card] & ~(((1 << card % 13) - 1) * EVERY_SUIT)


def _narrow_lone_card(reading: Reading) -> None:
    if reading.size == 1:
        lacks(reading, (reading.uncalled >> 1 & ROW) * EVERY_SUIT, True)


def _shed(reading: Reading, card: int) -> None:
    """Remove a played card from the oldest place that could have held it.

    The oldest place is the one that most is known about, so this choice assumes the least about
    the cards that remain.
    """
    place = _first_with(reading.likely, reading.size, 1 << card)
    if place == reading.size:
        reading.surprises += 1
        place = _first_with(reading.can, reading.size, 1 << card)
    reading.size -= 1
    for later in range(place, reading.size):
        reading.can[later] = reading.can[later + 1]
        reading.likely[later] = reading.likely[later + 1]
    reading.uncalled >>= NUMBER[card]


def _named(reading: Reading, suit: int) -> None:
    """A seat that names a suit is likely to hold a card of it."""
    cards = OF_SUIT[suit] & ~EIGHTS
    place = _first_with(reading.likely, reading.size, cards)
    if place < reading.size:
        reading.likely[place] &= cards


def _first_with(sets: list[int], size: int, cards: int) -> int:
    """The first place whose set has any of `cards`, or `size` if none has."""
    place = 0
    while place < size and not sets[place] & cards:
        place += 1
    return place
