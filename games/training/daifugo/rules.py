"""A second, fast form of the rules, for training. A test holds it to the engine's.

A `Round` is always the `Position` of the seat to move, and the hands besides. Its `known` cards are
those that the learner knows of.
"""

from dataclasses import dataclass, field, replace

from games.cpu.daifugo.position import (
    DISCARD,
    EXCHANGE,
    NOBODY,
    PLAY,
    Move,
    Position,
    cuts,
    for_each_seat,
    is_forbidden_finish,
    line_for,
    lock_after,
    phase_after,
    revolts,
    rivals_of,
    turns_back,
)
from games.cpu.daifugo.reading import note_gift, note_pass, note_play

LEARNER = 0
SEAT_LISTS = ("counts", "known", "doubts", "surprises", "hands", "points", "last_order")


@dataclass(slots=True)
class Round(Position):
    hands: list[int] = field(default_factory=for_each_seat)
    # What each seat scored. It means nothing while the seat is playing.
    points: list[int] = field(default_factory=for_each_seat)
    # The seats, from the first of the round before to the last.
    last_order: list[int] = field(default_factory=for_each_seat)

    def copy(self) -> "Round":
        return replace(self, **{name: getattr(self, name).copy() for name in SEAT_LISTS})


def give_turn(round_: Round, seat: int) -> None:
    round_.turn, round_.hand = seat, round_.hands[seat]


def open_exchange(round_: Round) -> None:
    for place in range(2 if round_.seats >= 4 else 1):
        loser = round_.last_order[round_.seats - 1 - place]
        tribute = _strongest(round_.hands[loser])
        if place == 0:
            tribute |= _strongest(round_.hands[loser] ^ tribute)
        _hand_over(round_, loser, round_.last_order[place], tribute)
    _ask_to_give_back(round_, 0)


def _strongest(hand: int) -> int:
    best = hand & 15 << (hand.bit_length() - 1) // 4 * 4
    return best & -best


def _ask_to_give_back(round_: Round, place: int) -> None:
    round_.phase, round_.owed = EXCHANGE, 2 - place
    round_.receiver = round_.last_order[round_.seats - 1 - place]
    give_turn(round_, round_.last_order[place])


def _hand_over(round_: Round, seat: int, to: int, cards: int) -> None:
    note_gift(round_, seat, to, cards if LEARNER in (seat, to) else 0)
    _take(round_, seat, cards)
    round_.hands[to] |= cards
    round_.counts[to] += cards.bit_count()


def _take(round_: Round, seat: int, cards: int) -> None:
    round_.hands[seat] &= ~cards
    round_.counts[seat] -= cards.bit_count()
    round_.known[seat] &= ~cards
    round_.hand = round_.hands[round_.turn]


def make(round_: Round, move: Move) -> None:
    if round_.phase != PLAY:
        _pay(round_, move[0])
    elif move[0]:
        _play(round_, move)
    else:
        note_pass(round_, round_.turn)
        round_.passed |= 1 << round_.turn
        _ask(round_, line_for(round_, move))


def _play(round_: Round, move: Move) -> None:
    cut, forbidden = cuts(round_, move), is_forbidden_finish(round_, move)
    note_play(round_, round_.turn, move)
    round_.lock = lock_after(round_, move)
    round_.revolution = round_.revolution != revolts(round_, move)
    round_.back = round_.back or turns_back(round_, move)
    round_.pile, round_.pile_face, round_.pile_run = move
    round_.pile_seat = round_.turn
    _take(round_, round_.turn, move[0])
    round_.played |= move[0]
    if round_.hand and phase_after(round_, move) != PLAY:
        round_.phase = phase_after(round_, move)
        round_.owed = min(move[0].bit_count(), round_.counts[round_.turn])
        round_.receiver = NOBODY if round_.phase == DISCARD else rivals_of(round_)[0]
    else:
        _settle(round_, cut, forbidden)


def _pay(round_: Round, card: int) -> None:
    seat, phase = round_.turn, round_.phase
    if phase == DISCARD:
        _take(round_, seat, card)
        round_.played |= card
    else:
        _hand_over(round_, seat, round_.receiver, card)
    round_.owed -= 1
    if round_.owed:
        return
    round_.phase, round_.receiver = PLAY, NOBODY
    if phase != EXCHANGE:
        _settle(round_, False, False)
    elif seat == round_.last_order[0] and round_.seats >= 4:
        _ask_to_give_back(round_, 1)
    else:
        give_turn(round_, round_.last_order[round_.seats - 1])


def _settle(round_: Round, cut: bool, forbidden: bool) -> None:
    if not round_.hand:
        first = not forbidden and round_.best_points == round_.seats - 1
        _leave(round_, round_.turn, not forbidden)
        if first and round_.champion != NOBODY and round_.playing >> round_.champion & 1:
            _take(round_, round_.champion, round_.hands[round_.champion])
            _leave(round_, round_.champion, False)
    if round_.playing.bit_count() == 1:
        _leave(round_, round_.playing.bit_length() - 1, True)
    if round_.playing:
        if not round_.pass_locks:
            round_.passed = 0
        pile = (round_.pile, round_.pile_face, round_.pile_run)
        _ask(round_, 0 if cut else line_for(round_, pile))


def _leave(round_: Round, seat: int, well: bool) -> None:
    round_.playing ^= 1 << seat
    round_.points[seat] = round_.best_points if well else round_.worst_points
    if well:
        round_.best_points -= 1
    else:
        round_.worst_points += 1


def _ask(round_: Round, line: int) -> None:
    """Give the turn to the front of the line, or clear the pile if there is no line."""
    seat = round_.turn
    if not line:
        seat, line = round_.pile_seat, round_.playing
        round_.pile, round_.pile_face, round_.pile_run, round_.pile_seat = 0, 0, False, NOBODY
        round_.lock, round_.passed, round_.back = 0, 0, False
    while not line >> seat & 1:
        seat = (seat + 1) % round_.seats
    give_turn(round_, seat)
