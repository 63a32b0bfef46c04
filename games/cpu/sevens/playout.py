"""Monte Carlo playouts: plays a round out with every hand known, at about a microsecond a turn.

This is a second implementation of the rules, stripped down for speed. A test compares it with the
engine move by move. Hands and the table are bitboards, and a card or a slot is a single bit. Every
seat chooses its move from the lookup tables of a `Style`. Seat 0 is the deciding seat, and a
playout stops as soon as its points are known.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from games.cpu.sevens.guess import Guess
from games.cpu.sevens.position import UNLIMITED, Position
from games.cpu.sevens.rows import SEVEN, SHIFTS, Path, paths, pattern
from games.cpu.sevens.styles import NEVER, STYLES, Style
from games.engine.cards import DECK
from games.engine.contract import Action
from games.engine.sevens.shapes import AceKing
from games.engine.sevens.slots import BIT, JOKER_BIT, ROW, SEVENS, neighbours, open_slots

_LOW = sum(0x3F << shift for shift in SHIFTS)
_HIGH = _LOW << SEVEN + 1
_PAIR_BONUS = 5


class Move(NamedTuple):
    """The slot that the joker goes on, and the card that is played. Either is 0 if unused.

    Both are 0 in a pass.
    """

    joker: int = 0
    card: int = 0

    @classmethod
    def of(cls, action: Action) -> "Move":
        return cls(BIT.get(action.get("slot") or "", 0), BIT.get(action.get("card") or "", 0))


class _Slot:
    """An open slot, with its scores and the slot that opens after it worked out in advance."""

    __slots__ = ("ahead", "card", "next", "scores", "shift")

    def __init__(self, shift: int, path: Path, linked: bool) -> None:
        self.shift, self.card = shift, 1 << shift + path[0]
        self.next = _slot(shift, path[1:], linked) if linked and len(path) > 1 else None
        holdings = [0]
        for place in path[1:]:
            holdings += [held | 1 << shift + place for held in holdings]
        self.ahead = holdings[-1]
        # Indexed by style, and then by the set of cards beyond this slot that the seat holds.
        self.scores = [
            {held: style.scores[pattern(held >> shift, path)] for held in holdings}
            for style in STYLES
        ]


@cache
def _slot(shift: int, path: Path, linked: bool) -> _Slot:
    return _Slot(shift, path, linked)


@lru_cache(maxsize=4096)
def _slots_of(row: int, shift: int, ace_king: AceKing) -> list[_Slot]:
    ways = paths(row, ace_king)
    # If the row's two paths overlap, a card on one changes the other. The next slot can't be worked
    # out in advance then.
    linked = len(ways) < 2 or ways[0][0] not in ways[1]
    return [_slot(shift, path, linked) for path in ways]


class Playouts:
    """Plays out one position again and again. Its attributes are those of the latest playout."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self._position = position
        self._ace_king: AceKing = rules["ace_king"]
        self._blocking: bool = rules["blocking"]
        self._lays_hands = rules["eliminated_hand"] == "laid"
        self._alone = rules["joker"] in ("alone", "either")
        self._pair = rules["joker"] in ("pair", "either")
        self._joker_finish: bool = rules["joker_finish"]
        self._passes = [seat.passes for seat in position.seats]
        self._first_slots = {
            slot.card: slot
            for shift in SHIFTS
            for slot in _slots_of(position.filled >> shift & ROW, shift, self._ace_king)
        }
        self._first_open = sum(self._first_slots)

    def begin(self, guess: Guess, move: Move) -> None:
        """Set up the guessed hands, and make seat 0's move."""
        position = self._position
        self.hands, self._styles = guess.hands.copy(), guess.styles
        self.filled, self.open = position.filled, self._first_open
        self.passes, self._slots = self._passes.copy(), self._first_slots.copy()
        self._in_a_row, self._eliminated = position.passes_in_a_row, position.eliminated
        self._playing = len(self.hands) - position.finished - position.eliminated
        self.points: int | None = None
        self.seat = 0
        self._make(0, *move)

    def finish(self) -> int:
        while self.points is None:
            self.take_turn()
        return self.points

    def take_turn(self) -> None:
        hands = self.hands
        seat = (self.seat + 1) % len(hands)
        while not (hand := hands[seat]):
            seat = (seat + 1) % len(hands)
        self.seat, style = seat, self._styles[seat]
        playable, card, best = hand & self.open, 0, NEVER
        while playable:
            slot = self._slots[playable & -playable]
            playable ^= slot.card
            if (score := slot.scores[style.number][hand & slot.ahead]) > best:
                card, best = slot.card, score
        if hand >= JOKER_BIT and (move := self._joker_move(hand ^ JOKER_BIT, style, best)):
            self._make(seat, *move)
        elif card and best <= style.waiting_blocks_at[1] and self._blocks(seat, best):
            self._make(seat, 0, 0)
        else:
            self._make(seat, 0, card)

    def _blocks(self, seat: int, best: int) -> bool:
        passes, hand, style = self.passes[seat], self.hands[seat], self._styles[seat]
        if not passes or not self._blocking:
            return False
        if passes > UNLIMITED // 2 and self._in_a_row >= self._playing:
            return False
        ready = hand | self.filled
        waiting = hand & ~(self.open | ready >> 1 & _LOW | ready << 1 & _HIGH | JOKER_BIT)
        return best <= (style.waiting_blocks_at if waiting else style.blocks_at)[passes > 1]

    def _joker_move(self, rest: int, style: Style, to_beat: int) -> Move | None:
        # If the joker can't be played alone as the last card, it is played at the first chance.
        best = to_beat if self._alone and self._joker_finish else NEVER
        free, move = self.open & ~rest, None
        while free:
            slot = self._slots[free & -free]
            free ^= slot.card
            score = slot.scores[style.number][rest & slot.ahead]
            if self._alone and score > best and (rest or self._joker_finish):
                move, best = Move(slot.card), score
            if self._pair and score + _PAIR_BONUS > best and (card := self._partner(slot, rest)):
                move, best = Move(slot.card, card), score + _PAIR_BONUS
        return move

    def _partner(self, slot: _Slot, rest: int) -> int:
        cards = rest & neighbours(DECK[slot.card.bit_length() - 1], self._ace_king)
        if not cards or not (self._joker_finish or rest & rest - 1):
            return 0
        cards &= open_slots(self.filled | slot.card, self._ace_king)
        return cards & -cards

    def _make(self, seat: int, joker: int, card: int) -> None:
        hands = self.hands
        if joker:
            hands[seat] ^= JOKER_BIT
            for holder, hand in enumerate(hands):
                if hand & joker:
                    hands[holder] ^= joker | JOKER_BIT
            self._fill(joker)
        if card:
            hands[seat] ^= card
            self._fill(card)
        elif not joker:
            self._pass(seat)
            return
        if not hands[seat]:
            self._leave(seat, self._playing - 1 + self._eliminated)

    def _fill(self, card: int) -> None:
        self.filled |= card
        self._in_a_row = 0
        slot = self._slots[card]
        if following := slot.next:
            self.open ^= card | following.card
            self._slots[following.card] = following
        elif slot.ahead or self._ace_king != "ends" or card & SEVENS:
            self._reopen(slot.shift)
        else:
            self.open ^= card

    def _reopen(self, shift: int) -> None:
        self.open &= ~(ROW << shift)
        for slot in _slots_of(self.filled >> shift & ROW, shift, self._ace_king):
            self.open |= slot.card
            self._slots[slot.card] = slot

    def _pass(self, seat: int) -> None:
        if self.passes[seat]:
            self.passes[seat] -= 1
            self._in_a_row += 1
            return
        hand, self.hands[seat] = self.hands[seat] & ~JOKER_BIT, 0
        if self._lays_hands:
            self.filled |= hand
            for shift in SHIFTS:
                if hand >> shift & ROW:
                    self._reopen(shift)
        self._eliminated += 1
        self._leave(seat, self._eliminated - 1)

    def _leave(self, seat: int, points: int) -> None:
        self._playing -= 1
        if seat == 0:
            self.points = points
        elif self._playing == 1:
            self.points = self._eliminated
