"""The opponent model: in a playout, the other seats play as the `greedy` yardstick does."""

from games.cpu.dobon.bits import EIGHTS, HIGHEST, NUMBER, OF_SUIT, POINTS, QUEENS, members, sum_of
from games.cpu.dobon.playout import DRAW, Move, Round, starters_of
from games.engine.dobon.state import EIGHT, QUEEN


def greedy_move(round_: Round) -> Move:
    starters, hand = starters_of(round_), round_.hands[round_.turn]
    if not starters:
        return DRAW
    card = starters.bit_length() - 1 if starters.bit_count() == 1 else _best(starters, hand)
    if NUMBER[card] == EIGHT and hand != 1 << card:
        return 1 << card, card, _longest_suit(hand & ~EIGHTS)
    if NUMBER[card] == QUEEN and hand & QUEENS != 1 << card:
        top = (hand & QUEENS ^ 1 << card).bit_length() - 1
        return hand & QUEENS, top, top // 13
    return 1 << card, card, card // 13


def _best(starters: int, hand: int) -> int:
    best, most, total = 0, -100, sum_of(hand)
    for card in members(starters):
        number = NUMBER[card]
        urge = number + POINTS[card] // 2 + 3 * (hand & OF_SUIT[card // 13]).bit_count()
        urge += 10 * (total - number <= HIGHEST)
        if number == EIGHT:
            urge -= 30
        elif number == QUEEN:
            urge += 10 * ((hand & QUEENS).bit_count() - 1)
        if urge > most:
            best, most = card, urge
    return best


def _longest_suit(cards: int) -> int:
    longest = 0
    for suit in range(1, 4):
        if (cards & OF_SUIT[suit]).bit_count() > (cards & OF_SUIT[longest]).bit_count():
            longest = suit
    return longest
