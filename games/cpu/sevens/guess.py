"""Determinization: deals the unseen cards at random, in ways that fit what each seat has done.

Each sample is a `Guess`, with a bitboard and a playing style for every seat. The main evidence is
passing: a seat probably doesn't hold a card that was playable when it passed, unless it was
blocking (passing on purpose). So a guess first decides whether the rivals are the kind that block,
then deals the cards that there is evidence about by weighted choice, then deals the rest evenly.
"""

from bisect import bisect
from itertools import accumulate
from operator import mul
from random import Random
from typing import NamedTuple

from games.cpu.sevens.position import Position, Seat
from games.cpu.sevens.styles import EAGER, PATIENT, WARY, Style
from games.engine.sevens.slots import BIT, JOKER_BIT

# The relative chance that a seat holds a card that it passed on, where any other card has 1. It
# depends on whether the rivals pass only when they must, or also block.
IF_HONEST = 0.03
IF_BLOCKING = 0.4
# This is not quite zero, so that a card can still be dealt when every hand that could hold it is
# already full.
IMPOSSIBLE = 1e-9
# Each card that the rivals play without being seen to block multiplies the chance that they are
# blockers by this.
TRUST_PER_CARD = 0.9


class Guess(NamedTuple):
    hands: list[int]
    styles: tuple[Style, ...]


class Guesser:
    def __init__(self, position: Position) -> None:
        seats = position.seats
        self._known = [JOKER_BIT * seat.has_joker for seat in seats]
        self._known[0] = position.hand
        unseen = _unseen(position)
        self._room = [0, *(seat.cards - seat.has_joker for seat in seats[1:])]
        # An extra, imaginary hand takes the cards that were removed face down.
        self._room.append(len(unseen) - sum(self._room))
        holders = [*seats, _removed_hand(position)]
        hinted = [card for card in unseen if any((s.passed_on | s.lacks) & card for s in holders)]
        self._others = [card for card in unseen if card not in hinted]
        self._hints = {
            blocks: _hints(hinted, holders, IF_BLOCKING if blocks else IF_HONEST)
            for blocks in (False, True)
        }
        self._blocks = _chance_of_blocking(position, hinted if not self._room[-1] else [])

    def guess(self, rng: Random) -> Guess:
        random = rng.random
        blocks = random() < self._blocks
        hands, room = [*self._known, 0], self._room.copy()
        for card, odds in self._hints[blocks]:
            holder = _pick(odds, room, random())
            hands[holder] |= card
            room[holder] -= 1
        # Sorting by a random key is three times as fast as Random.shuffle.
        rest, start = sorted(self._others, key=lambda _: random()), 0
        for holder, count in enumerate(room):
            hands[holder] |= sum(rest[start : start + count])
            start += count
        rival = WARY if blocks else EAGER
        return Guess(hands[:-1], (PATIENT,) + (rival,) * (len(hands) - 2))


def _unseen(position: Position) -> list[int]:
    seen = position.hand | position.filled
    held = any(seat.has_joker for seat in position.seats)
    if held or position.joker_gone or position.rules["joker"] == "none":
        seen |= JOKER_BIT
    return [card for card in BIT.values() if not card & seen]


def _removed_hand(position: Position) -> Seat:
    """The imaginary seat that holds the cards removed from eliminated seats.

    A seat is eliminated only when it can't play, so it held none of the cards that were open then.
    The removed hands are pooled, so a card is ruled out only if all of them lacked it.
    """
    lacks = -1 if position.eliminated else 0
    for seat in position.seats:
        lacks &= seat.lacks if seat.eliminated else -1
    return Seat(cards=0, passes=0, lacks=max(lacks, 0))


def _hints(cards: list[int], holders: list[Seat], passed: float) -> list[tuple[int, list[float]]]:
    """Pair each card with its weight for each holder. The most constrained cards come first."""

    def odds(card: int, seat: Seat) -> float:
        return IMPOSSIBLE if seat.lacks & card else passed if seat.passed_on & card else 1.0

    hints = [(card, [odds(card, seat) for seat in holders]) for card in cards]
    return sorted(hints, key=lambda hint: sum(hint[1][1:]))


def _pick(odds: list[float], room: list[int], chance: float) -> int:
    totals = list(accumulate(map(mul, odds, room)))
    return bisect(totals, chance * totals[-1])


def _chance_of_blocking(position: Position, held_by_rivals: list[int]) -> float:
    rivals = position.seats[1:]
    if not position.rules["blocking"]:
        return 0.0
    if any(seat.played & seat.passed_on for seat in rivals):
        return 1.0
    if any(all(seat.passed_on & card for seat in rivals if seat.cards) for card in held_by_rivals):
        return 1.0
    return 0.5 * TRUST_PER_CARD ** sum(seat.played.bit_count() for seat in rivals)
