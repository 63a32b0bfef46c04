"""A second implementation of Dobon's rules, stripped down for fast simulation.

The search and the training both play on it. Cards and sets of cards are integers (see `bits`), a
`Round` is changed in place, and there are no events. Every seat calls every dobon and reach that it
can. Each move also updates the seats' readings, so that the network can value any position that a
playout arrives at.
"""

from dataclasses import dataclass, replace

from games.cpu.dobon.bits import NUMBER, QUEENS, members, playable_on, points_of, sum_of
from games.cpu.dobon.reading import Reading, did_not_call, kept, lacks, played, took
from games.engine.dobon.state import ACE, EIGHT, JACK, TWO

# A move is the set of cards to play, the card that goes on top, and the suit to follow. The two
# moves that play nothing are DRAW, and KEEP, which passes after drawing a card.
Move = tuple[int, int, int]
DRAW: Move = (0, 0, 0)
KEEP: Move = (0, 1, 0)
NOBODY = -1


@dataclass(slots=True)
class Round:
    seats: int
    hands: list[int]
    readings: list[Reading]
    # All 52 cards. The next card drawn is the first of these that is in the stock.
    order: list[int]
    free_draw: bool = False
    dobon_return: bool = False
    caught_pays: bool = False
    stock: int = 0
    # The set of discards includes the top card.
    discards: int = 0
    top: int = 0
    suit: int = 0
    turn: int = 0
    step: int = 1
    penalty: int = 0
    played_by: int = NOBODY
    # The set of the card that the seat to move has just drawn, or 0.
    drawn: int = 0
    winner: int = NOBODY
    caught: int = NOBODY

    def copy(self) -> "Round":
        readings = [each.copy() for each in self.readings]
        return replace(self, hands=self.hands[:], readings=readings, order=self.order[:])


def seat_after(round_: Round, seat: int, distance: int) -> int:
    return (seat + round_.step * distance) % round_.seats


def playable_now(round_: Round) -> int:
    return playable_on(round_.top, round_.suit, round_.penalty)


def starters_of(round_: Round) -> int:
    """The cards that a play may start with."""
    return playable_now(round_) & (round_.drawn or round_.hands[round_.turn])


def moves_of(round_: Round) -> list[Move]:
    moves = _plays(round_.hands[round_.turn], starters_of(round_))
    may_draw = round_.free_draw and (round_.stock != 0 or round_.discards.bit_count() > 1)
    if round_.drawn:
        if round_.free_draw or not moves:
            moves.append(KEEP)
    elif not moves or round_.penalty or may_draw:
        moves.append(DRAW)
    return moves


def _plays(hand: int, starters: int) -> list[Move]:
    moves = []
    for card in members(starters & ~QUEENS):
        if NUMBER[card] == EIGHT and hand != 1 << card:
            for suit in range(4):
                moves.append((1 << card, card, suit))
        else:
            moves.append((1 << card, card, card // 13))
    queens = hand & QUEENS
    while queens:
        for top in members(queens):
            # The top queen is laid last, so it can start the play only if it is alone.
            if starters & (queens ^ 1 << top or queens):
                moves.append((queens, top, top // 13))
        # This steps through every subset of the hand's queens.
        queens = queens - 1 & hand & QUEENS
    return moves


def make(round_: Round, move: Move) -> None:
    if move[0]:
        _play(round_, move)
    elif move == KEEP:
        _keep(round_)
    elif round_.penalty:
        _draw_penalty(round_)
    else:
        _draw(round_)


def _play(round_: Round, move: Move) -> None:
    (cards, top, suit), seat = move, round_.turn
    played(round_.readings[seat], cards, suit, playable_now(round_), round_.drawn)
    round_.hands[seat] ^= cards
    round_.discards |= cards
    round_.top, round_.suit, round_.played_by, round_.drawn = top, suit, seat, 0
    if not round_.hands[seat]:
        round_.winner = seat
    elif not offer_dobon(round_, seat, round_.seats - 1):
        take_effect(round_, seat)


def go_out(round_: Round) -> None:
    """If the seat to move can play its whole hand, it does, and wins."""
    hand = round_.hands[round_.turn]
    at_once = hand.bit_count() == 1 or hand & ~QUEENS == 0
    if round_.winner == NOBODY and at_once and starters_of(round_):
        round_.winner = round_.turn


def offer_dobon(round_: Round, after: int, seats: int) -> bool:
    """Offer dobon to the `seats` seats that follow `after`, and return whether one called."""
    for distance in range(1, seats + 1):
        seat = seat_after(round_, after, distance)
        if _adds_up(round_, seat):
            call(round_, seat)
            return True
    nobody_called(round_)
    return False


def nobody_called(round_: Round) -> None:
    for seat in range(round_.seats):
        if seat != round_.played_by:
            did_not_call(round_.readings[seat], round_.top)


def take_effect(round_: Round, seat: int) -> None:
    number = NUMBER[round_.top]
    if number == TWO:
        round_.penalty += 2
    elif number == JACK:
        round_.step = -round_.step
    round_.turn = seat_after(round_, seat, 2 if number == ACE else 1)


def _draw_penalty(round_: Round) -> None:
    lacks(round_.readings[round_.turn], playable_now(round_), False)
    take(round_, round_.penalty)
    round_.penalty = 0
    round_.turn = seat_after(round_, round_.turn, 1)


def take(round_: Round, count: int) -> None:
    cards = 0
    for _ in range(count):
        cards |= deal_one(round_, round_.turn)
    took(round_.readings[round_.turn], cards.bit_count())


def _draw(round_: Round) -> None:
    seat, playable = round_.turn, playable_now(round_)
    lacks(round_.readings[seat], playable, not round_.free_draw)
    drawn = deal_one(round_, seat)
    if not drawn:
        round_.turn = seat_after(round_, seat, 1)
    elif seat != round_.played_by and _adds_up(round_, seat):
        call(round_, seat)
    elif drawn & playable:
        round_.drawn = drawn
    else:
        _keep(round_)


def _keep(round_: Round) -> None:
    note_kept(round_, round_.turn)
    round_.turn = seat_after(round_, round_.turn, 1)


def note_kept(round_: Round, seat: int) -> None:
    kept(round_.readings[seat], playable_now(round_), not round_.free_draw)
    if seat != round_.played_by:
        did_not_call(round_.readings[seat], round_.top)
    round_.drawn = 0


def deal_one(round_: Round, seat: int) -> int:
    """Move the stock's next card to the seat's hand. Return its set, or 0 if there is no card."""
    if not round_.stock:
        reshuffle(round_)
    for card in round_.order:
        if round_.stock >> card & 1:
            round_.stock ^= 1 << card
            round_.hands[seat] |= 1 << card
            return 1 << card
    return 0


def reshuffle(round_: Round) -> None:
    round_.stock, round_.discards = round_.discards ^ 1 << round_.top, 1 << round_.top
    for seat in range(round_.seats):
        lacks(round_.readings[seat], round_.stock, True)


def _adds_up(round_: Round, seat: int) -> bool:
    return sum_of(round_.hands[seat]) == NUMBER[round_.top]


def call(round_: Round, seat: int) -> None:
    target = round_.played_by
    if round_.dobon_return and target != NOBODY and _adds_up(round_, target):
        round_.winner, round_.caught = target, seat
    else:
        round_.winner, round_.caught = seat, target


def score(round_: Round, seat: int) -> int:
    """The seat's points from a round that has a winner."""
    pot = 0
    for loser in range(round_.seats):
        if loser != round_.winner:
            pot += points_of(round_.hands[loser])
    if seat == round_.winner:
        return pot
    if round_.caught_pays and round_.caught != NOBODY:
        return -pot if seat == round_.caught else 0
    return -points_of(round_.hands[seat])
