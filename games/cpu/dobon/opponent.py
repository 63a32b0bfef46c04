"""The opponent model: in a playout, the other seats play as the `greedy` yardstick does."""

from games.cpu.dobon.bits import (
    EIGHTS,
    HIGHEST,
    NUMBER,
    OF_SUIT,
    POINTS,
    QUEENS,
    SUMS,
    add_up,
    members,
)
from games.cpu.dobon.playout import DRAW, Move, Round
from games.engine.dobon.state import EIGHT, QUEEN


def greedy_move(round_: Round) -> Move:
    starters, hand = round_.starters(), round_.hands[round_.turn]
    if not starters:
        return DRAW
    card = starters.bit_length() - 1
    if starters != 1 << card:
        card = max(members(starters), key=lambda each: _greedy_score(each, hand))
    if NUMBER[card] == EIGHT and hand != 1 << card:
        lengths = [(hand & suit & ~EIGHTS).bit_count() for suit in OF_SUIT]
        return 1 << card, card, lengths.index(max(lengths))
    if NUMBER[card] == QUEEN and (others := hand & QUEENS ^ 1 << card):
        top = others.bit_length() - 1
        return hand & QUEENS, top, top // 13
    return 1 << card, card, card // 13


def _greedy_score(card: int, hand: int) -> int:
    number = NUMBER[card]
    urge = number + POINTS[card] // 2 + 3 * (hand & OF_SUIT[card // 13]).bit_count()
    if number == EIGHT:
        urge -= 30
    elif number == QUEEN:
        urge += 10 * ((hand & QUEENS).bit_count() - 1)
    return urge + 10 * (add_up(SUMS, hand) - number <= HIGHEST)
