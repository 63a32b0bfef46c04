"""A second implementation of Dobon's rules, stripped down for fast simulation.

The search and the training both play on it. Cards and sets of cards are integers (see `bits`), a
`Round` is changed in place, and there are no events. Every seat calls every dobon and reach that it
can. Each move also updates the round's `Reading`, so that the network can value any position that a
playout arrives at.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from games.cpu.dobon.bits import (
    COSTS,
    NUMBER,
    QUEENS,
    SUMS,
    add_up,
    members,
    playable_on,
)
from games.cpu.dobon.reading import Reading
from games.engine.dobon.state import ACE, EIGHT, JACK, TWO

# A move is the set of cards to play, the card that goes on top, and the suit to follow. The two
# moves that play nothing are DRAW, and KEEP, which passes after drawing a card.
Move = tuple[int, int, int]
DRAW: Move = (0, 0, 0)
KEEP: Move = (0, 1, 0)


@dataclass(slots=True)
class Round:
    free_draw: bool
    dobon_return: bool
    caught_pays: bool
    shuffle: Callable[[list[int]], None]
    hands: list[int]
    # The next card to be drawn is the last.
    stock: list[int]
    # The set of discards includes the top card.
    discards: int
    reading: Reading
    top: int
    suit: int
    turn: int
    step: int = 1
    penalty: int = 0
    played_by: int | None = None
    drawn: int | None = None
    # Each seat's points, or None until the round has ended.
    points: list[int] | None = None

    def copy(self) -> "Round":
        return Round(
            self.free_draw,
            self.dobon_return,
            self.caught_pays,
            self.shuffle,
            self.hands.copy(),
            self.stock.copy(),
            self.discards,
            self.reading.copy(),
            self.top,
            self.suit,
            self.turn,
            self.step,
            self.penalty,
            self.played_by,
            self.drawn,
            self.points,
        )

    def playable(self) -> int:
        return playable_on(self.top, self.suit, self.penalty)

    def starters(self) -> int:
        """The cards that a play may start with."""
        return self.playable() & (self.hands[self.turn] if self.drawn is None else 1 << self.drawn)

    def moves(self) -> list[Move]:
        starters = self.starters()
        moves = _plays(self.hands[self.turn], starters)
        if self.drawn is not None:
            return [*moves, KEEP] if self.free_draw or not moves else moves
        may_draw = self.free_draw and (self.stock or self.discards.bit_count() > 1)
        return [*moves, DRAW] if not moves or self.penalty or may_draw else moves

    def make(self, move: Move) -> None:
        if move[0]:
            self._play(*move)
        elif move == KEEP:
            self._keep()
        elif self.penalty:
            self._draw_penalty()
        else:
            self._draw()

    def _play(self, cards: int, top: int, suit: int) -> None:
        seat = self.turn
        laid = [*members(cards ^ 1 << top), top]
        self.reading.played(seat, laid, suit, self.playable(), self.drawn)
        self.hands[seat] ^= cards
        self.discards |= cards
        self.top, self.suit, self.played_by, self.drawn = top, suit, seat, None
        if not self.hands[seat]:
            self.end(seat, None)
        elif not self.offer_dobon(seat, len(self.hands) - 1):
            self.reading.nobody_called(top, seat)
            self.take_effect(seat)

    def offer_dobon(self, after: int, seats: int) -> bool:
        """Offer dobon to the `seats` seats that follow `after`, and return whether one called."""
        hands, number = self.hands, NUMBER[self.top]
        for distance in range(1, seats + 1):
            seat = (after + self.step * distance) % len(hands)
            if add_up(SUMS, hands[seat]) == number:
                self.call(seat)
                return True
        return False

    def take_effect(self, seat: int) -> None:
        number = NUMBER[self.top]
        if number == TWO:
            self.penalty += 2
        elif number == JACK:
            self.step = -self.step
        self.turn = (seat + self.step * (2 if number == ACE else 1)) % len(self.hands)

    def _draw_penalty(self) -> None:
        self.reading.lacks(self.turn, self.playable(), surely=False)
        self.take(self.penalty)
        self.penalty = 0
        self._next_turn()

    def take(self, count: int) -> None:
        if cards := self._deal(count):
            self.reading.took(self.turn, len(cards))

    def _draw(self) -> None:
        seat, playable = self.turn, self.playable()
        self.reading.lacks(seat, playable, surely=not self.free_draw)
        cards = self._deal(1)
        if not cards:
            self._next_turn()
        elif seat != self.played_by and self._adds_up(seat):
            self.call(seat)
        elif 1 << cards[0] & playable:
            self.drawn = cards[0]
        else:
            self._keep()

    def _keep(self) -> None:
        self.reading.kept(self.turn, self.playable(), surely=not self.free_draw)
        if self.turn != self.played_by:
            self.reading.did_not_call(self.turn, self.top)
        self.drawn = None
        self._next_turn()

    def _deal(self, count: int) -> list[int]:
        if len(self.stock) < count and (under := self.discards ^ 1 << self.top):
            fresh = members(under)
            self.shuffle(fresh)
            self.stock, self.discards = fresh + self.stock, 1 << self.top
            self.reading.reshuffled(under)
        cards = self.stock[-count:]
        del self.stock[-count:]
        for card in cards:
            self.hands[self.turn] |= 1 << card
        return cards

    def _next_turn(self) -> None:
        self.turn = (self.turn + self.step) % len(self.hands)

    def _adds_up(self, seat: int) -> bool:
        return add_up(SUMS, self.hands[seat]) == NUMBER[self.top]

    def call(self, seat: int) -> None:
        target = self.played_by
        if self.dobon_return and target is not None and self._adds_up(target):
            self.end(target, seat)
        else:
            self.end(seat, target)

    def end(self, winner: int, caught: int | None) -> None:
        points = [-add_up(COSTS, hand) for hand in self.hands]
        points[winner] = 0
        won = -sum(points)
        if self.caught_pays and caught is not None:
            points = [0] * len(points)
            points[caught] = -won
        points[winner] = won
        self.points = points


def _plays(hand: int, starters: int) -> list[Move]:
    moves: list[Move] = []
    for card in members(starters):
        if NUMBER[card] == EIGHT and hand != 1 << card:
            moves += [(1 << card, card, suit) for suit in range(4)]
        else:
            moves.append((1 << card, card, card // 13))
    if starters & QUEENS:
        queens = members(hand & QUEENS)
        for count in range(2, len(queens) + 1):
            for chosen in combinations(queens, count):
                cards = sum(1 << queen for queen in chosen)
                tops = [top for top in chosen if cards & starters & ~(1 << top)]
                moves += [(cards, top, top // 13) for top in tops]
    return moves
