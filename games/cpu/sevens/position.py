"""Converts a view into bitboards, and adds what the round's events have shown about each seat.

Seats are renumbered so that the deciding seat is always seat 0. The network's features, the guesses
at hidden hands and the playouts all start from this `Position`.
"""

from dataclasses import dataclass

from games.cpu.contract import View
from games.cpu.sevens.rows import ENDS, Sight
from games.engine.cards import JOKER
from games.engine.events import Json
from games.engine.sevens.slots import BIT, JOKER_BIT, SEVENS

# Stands for unlimited passes. No round is long enough to use this many.
UNLIMITED = 10_000


@dataclass(slots=True)
class Seat:
    cards: int
    passes: int
    # The cards that the seat chose to play.
    played: int = 0
    # Every slot that was open at some time when the seat passed.
    passed_on: int = 0
    # The slots that were open when it played elsewhere: at least once, at least twice, and when
    # what it played was an ace or a king, which leads nowhere.
    skipped: int = 0
    skipped_twice: int = 0
    skipped_for_end: int = 0
    just_passed: bool = False
    # Cards that the seat can't hold, because they were open when it passed and it couldn't block.
    lacks: int = 0
    has_joker: bool = False
    eliminated: bool = False


@dataclass(slots=True)
class Position:
    rules: Json
    hand: int
    filled: int
    seats: list[Seat]
    finished: int
    eliminated: int
    passes_in_a_row: int = 0
    # Whether the joker is out of play. Either an eliminated seat held it, or it stays on the table
    # in place of a removed card.
    joker_gone: bool = False


def position_of(view: View) -> Position:
    sight, table = Sight.of(view), view.table
    seats = table["seats"][view.you :] + table["seats"][: view.you]
    position = Position(
        rules=view.rules,
        hand=sight.hand,
        filled=sight.filled,
        seats=[
            Seat(seat["cards"], UNLIMITED if seat["passes_left"] is None else seat["passes_left"])
            for seat in seats
        ],
        finished=sum(seat["state"] == "finished" for seat in seats),
        eliminated=sum(seat["state"] == "eliminated" for seat in seats),
    )
    slots = SEVENS
    for event in view.events:
        if "seat" in event:
            _note(position, event, view.you, slots)
            slots = sum([BIT[slot["card"]] for slot in event["open"]])
    position.seats[0].has_joker = bool(sight.hand & JOKER_BIT)
    return position


def _note(position: Position, event: Json, you: int, slots: int) -> None:
    """Add what an event shows. `slots` were open just before it."""
    seats = position.seats
    seat = seats[(event["seat"] - you) % len(seats)]
    if event["type"] == "passed":
        seat.passed_on |= slots
        seat.just_passed = True
        seat.lacks |= 0 if position.rules["blocking"] else slots
        position.passes_in_a_row += 1
    elif event["type"] == "eliminated":
        if position.rules["eliminated_hand"] == "removed":
            seat.lacks |= slots
        position.joker_gone |= seat.has_joker or JOKER in (event["cards"] or ())
        seat.has_joker, seat.eliminated = False, True
    elif event["type"] in ("card_played", "joker_played"):
        _note_play(seat, BIT[event["card"]] if event["card"] else 0, slots)
        position.passes_in_a_row = 0
    if event["type"] == "joker_played":
        seat.has_joker = False
        if event["taken_by"] is None:
            position.joker_gone = True
        else:
            seats[(event["taken_by"] - you) % len(seats)].has_joker = True


def _note_play(seat: Seat, card: int, slots: int) -> None:
    others = slots & ~card
    seat.played |= card
    seat.skipped_twice |= seat.skipped & others
    seat.skipped |= others
    seat.skipped_for_end |= others if card & ENDS else 0
    seat.just_passed = False
