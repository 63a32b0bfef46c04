"""Sets of cards as bitboards, and which slots are open.

A set of cards is an integer. Bit `13 × suit + number − 1` stands for a card and bit 52 for the
joker, so bit order is card order. A slot is a card's place on the table, and it is open when that
card may be played. A row is the 13 slots of one suit.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from games.engine.cards import DECK, DECK_WITH_JOKER, JOKER, NUMBER, ORDER
from games.engine.sevens.shapes import AceKing

BIT = {card: 1 << index for index, card in enumerate(DECK_WITH_JOKER)}
JOKER_BIT = BIT[JOKER]
SEVENS = BIT["7S"] | BIT["7H"] | BIT["7D"] | BIT["7C"]
ROW = (1 << 13) - 1
_SEVEN = 6
_ACE_TO_SEVEN = (1 << 7) - 1
_SEVEN_TO_KING = _ACE_TO_SEVEN << _SEVEN


def bits_of(cards: Iterable[str]) -> int:
    return sum(BIT[card] for card in cards)


def cards_of(bits: int) -> list[str]:
    cards = []
    while bits:
        highest = DECK_WITH_JOKER[bits.bit_length() - 1]
        cards.append(highest)
        bits -= BIT[highest]
    return cards[::-1]


def open_slots(filled: int, ace_king: AceKing) -> int:
    if not filled:
        return BIT["7D"]
    return (
        open_in_row(filled & ROW, ace_king)
        | open_in_row(filled >> 13 & ROW, ace_king) << 13
        | open_in_row(filled >> 26 & ROW, ace_king) << 26
        | open_in_row(filled >> 39 & ROW, ace_king) << 39
    )


def open_cards(filled: int, ace_king: AceKing) -> list[str]:
    """The names of the cards in `open_slots`. Every action needs them, so each row is cached."""
    if not filled:
        return ["7D"]
    return [
        *_open_names(filled & ROW, 0, ace_king),
        *_open_names(filled >> 13 & ROW, 13, ace_king),
        *_open_names(filled >> 26 & ROW, 26, ace_king),
        *_open_names(filled >> 39 & ROW, 39, ace_king),
    ]


@lru_cache(maxsize=8192)
def _open_names(row: int, shift: int, ace_king: AceKing) -> tuple[str, ...]:
    return tuple(cards_of(open_in_row(row, ace_king) << shift))


@cache
def open_in_row(row: int, ace_king: AceKing) -> int:
    """The open slots of one suit, given its 13 bits."""
    if not row >> _SEVEN & 1:
        return 1 << _SEVEN
    if ace_king == "wrap":
        return _first_gap(row, -1, 12) | _first_gap(row, 1, 12)
    if ace_king == "tunnel" and row & _ACE_TO_SEVEN == _ACE_TO_SEVEN:
        return _first_gap(row, -1, 12)
    if ace_king == "tunnel" and row & _SEVEN_TO_KING == _SEVEN_TO_KING:
        return _first_gap(row, 1, 12)
    return _first_gap(row, -1, 6) | _first_gap(row, 1, 6)


def _first_gap(row: int, direction: int, steps: int) -> int:
    for step in range(1, steps + 1):
        slot = 1 << (_SEVEN + direction * step) % 13
        if not row & slot:
            return slot
    return 0


@cache
def neighbours(slot: str, ace_king: AceKing) -> int:
    """The slots on either side of one, in its suit."""
    place = NUMBER[slot] - 1
    ace = ORDER[slot] - place
    sides = [side for side in (place - 1, place + 1) if ace_king != "ends" or 0 <= side < 13]
    return bits_of(DECK[ace + side % 13] for side in sides)
