"""Sets of cards as integers. Each face has four bits, one for each suit, from 3 up to 2.

A face is its place in the plain order, from 0 to 12. The joker counts as face 13.
"""

from games.engine.cards import JOKER as JOKER_CARD
from games.engine.cards import SUITS
from games.engine.daifugo import plays

FACES = 13
THREE, FIVE, SEVEN, EIGHT, TEN, JACK, TWO, JOKER_FACE = 0, 2, 4, 5, 7, 8, 12, 13
JOKER = 1 << 4 * JOKER_FACE
NATURALS = JOKER - 1
ALL = NATURALS | JOKER
# The lowest bit of every face, which is its spade.
SPADES = NATURALS // 15
SPADE_THREE, DIAMOND_THREE = 1, 4

BIT = {
    face + suit: 1 << 4 * place + offset
    for place, face in enumerate(plays.FACES)
    for offset, suit in enumerate(SUITS)
} | {JOKER_CARD: JOKER}


def suits_at(cards: int, face: int) -> int:
    return cards >> 4 * face & 15


def count_at(cards: int, face: int) -> int:
    return suits_at(cards, face).bit_count()


def suits_in(cards: int) -> int:
    """The suits among the cards, as four bits. The joker has none."""
    suits = 0
    for suit in range(4):
        if cards & SPADES << suit:
            suits |= 1 << suit
    return suits


def faces_in(cards: int) -> int:
    """How many different faces the cards have, the joker aside."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & SPADES).bit_count()


def face_of(card: int) -> int:
    return (card.bit_length() - 1) // 4


def strength(face: int, reverse: bool) -> int:
    """A face's place from weak to strong. Given a strength, it returns the face."""
    return TWO - face if reverse and face != JOKER_FACE else face


def run_starts(cards: int, length: int) -> int:
    """The lowest card of every run of this length, made without the joker."""
    starts = cards & NATURALS
    for _ in range(length - 1):
        starts &= starts >> 4
    return starts
