"""How likely a play is to stand, which means that no rival beats it.

There are two answers to that. A rival *can* beat a play if it holds the cards. It *will* if it also
needn't break up a set or spend the joker, or if it has too few cards left to care.
"""

from typing import NamedTuple

from games.cpu.daifugo.beliefs import FACES_AND_JOKER, chances_of, place_of
from games.cpu.daifugo.bits import (
    ALL,
    EIGHT,
    FACES,
    JOKER_FACE,
    SPADE_THREE,
    SPADES,
    count_at,
    run_starts,
    strength,
    suits_at,
)
from games.cpu.daifugo.position import MOST_SEATS, NEVER, Move, Position, rivals_of
from games.cpu.daifugo.reading import FEW_CARDS

SIZES = 4
# In `Outlook.will` and `Outlook.can`, the row after the seats' is the sum over all the rivals.
ANYONE = MOST_SEATS


class Outlook(NamedTuple):
    rivals: list[int]
    # The cards that are neither played nor in the mover's hand.
    others: int
    chances: list[float]
    # The chance that a seat will, or can, play a set of some size and face. See `_at`.
    will: list[float]
    can: list[float]
    # The chance that a led set stands against those two. The rows are the plain order and then the
    # reversed one.
    likely: list[float]
    sure: list[float]


def _at(row: int, size: int, face: int) -> int:
    return (row * SIZES + size - 1) * FACES_AND_JOKER + face


def outlook_of(position: Position) -> Outlook:
    rivals, chances = rivals_of(position), chances_of(position)
    will, can = [0.0] * _at(ANYONE + 1, 1, 0), [0.0] * _at(ANYONE + 1, 1, 0)
    for seat in rivals:
        _add_answers(position, seat, chances, will, can)
    others = ALL & ~position.played & ~position.hand
    return Outlook(
        rivals, others, chances, will, can, _leads(position, will), _leads(position, can)
    )


def _add_answers(
    position: Position, seat: int, chances: list[float], will: list[float], can: list[float]
) -> None:
    joker, hurried = chances[place_of(seat, JOKER_FACE) + 1], position.counts[seat] <= FEW_CARDS
    for size in range(1, min(position.counts[seat], SIZES) + 1):
        own, anyone = _at(seat, size, 0), _at(ANYONE, size, 0)
        for face in range(FACES_AND_JOKER if size == 1 else FACES):
            place = place_of(seat, face)
            able = joker * chances[place + size - 1] if size > 1 else 0.0
            for count in range(size, SIZES + 1):
                able += chances[place + count]
            whole = 0.0 if face == JOKER_FACE else chances[place + size]
            will[own + face], can[own + face] = able if hurried else whole, able
            will[anyone + face] += will[own + face]
            can[anyone + face] += able


def _leads(position: Position, answers: list[float]) -> list[float]:
    stands = [1.0] * _at(2, 1, 0)
    for order in range(2):
        for size in range(1, SIZES + 1):
            row, anyone = _at(order, size, 0), _at(ANYONE, size, 0)
            chance = max(1 - answers[anyone + JOKER_FACE], 0.0)
            for place in range(FACES):
                face = place if order else FACES - 1 - place
                stands[row + face] = chance
                chance *= max(1 - answers[anyone + face], 0.0)
            if position.eight_cuts != NEVER:
                stands[row + EIGHT] = 1.0
    return stands


def lead_stands(outlook: Outlook, size: int, face: int, reverse: bool) -> tuple[float, float]:
    """The chances that no rival will, and that none can, beat a set led on an empty pile."""
    place = _at(int(reverse), size, face)
    return outlook.likely[place], outlook.sure[place]


def play_stands(
    position: Position, outlook: Outlook, play: Move, line: int, reverse: bool, lock: int
) -> tuple[float, float]:
    """The chances that no seat in the line will, and that none can, beat this play."""
    cards, face, run = play
    size, seats = cards.bit_count(), [seat for seat in outlook.rivals if line >> seat & 1]
    if run or face == JOKER_FACE:
        chance = _rare_play_stands(position, outlook, play, seats, reverse, lock)
        return chance, chance
    likely = sure = 1.0
    if size > SIZES:
        return likely, sure
    for stronger in range(strength(face, reverse) + 1, FACES_AND_JOKER):
        answer = strength(stronger, reverse)
        if suits_at(outlook.others, answer):
            will = can = 0.0
            for seat in seats:
                will += outlook.will[_at(seat, size, answer)]
                can += outlook.can[_at(seat, size, answer)]
            fits = _fits_lock(outlook.others, answer, size, lock)
            likely *= max(1 - fits * will, 0.0)
            sure *= max(1 - fits * can, 0.0)
    return likely, sure


def _fits_lock(others: int, face: int, size: int, lock: int) -> float:
    """Roughly, the chance that a rival's set of this face has the locked suits."""
    if not lock or face == JOKER_FACE:
        return 1.0
    if suits_at(others, face) & lock != lock:
        return 0.0
    return 1.0 if count_at(others, face) == size else 1 / count_at(others, face)


def _rare_play_stands(
    position: Position, outlook: Outlook, play: Move, seats: list[int], reverse: bool, lock: int
) -> float:
    """Runs and the lone joker are beaten by particular cards, so only hand sizes are weighed."""
    cards, face, run = play
    size = cards.bit_count()
    answers = outlook.others & SPADE_THREE if position.spade_three else 0
    if run:
        starts = run_starts(outlook.others & SPADES * (lock or 15), size)
        answers = starts & (1 << 4 * face) - 1 if reverse else starts >> 4 * (face + 1)
    held = 0.0
    for seat in seats:
        if position.counts[seat] >= size:
            held += (position.counts[seat] / outlook.others.bit_count()) ** size
    return max(1 - held, 0.0) ** answers.bit_count()
