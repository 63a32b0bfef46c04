"""Builds the network's inputs from a `Position`: a vector for each open slot, one for the table.

A slot's vector says which of the cards beyond it are in the hand, who passed on it, and how long it
has been open. The table's vector has each seat's cards and passes, and the rules. `rows` explains
paths and patterns.

games/training/sevens/inputs.py computes the same inputs in numpy. A change here needs the same
change there, and new weights.
"""

from functools import cache

from games.cpu.sevens.position import UNLIMITED, Position, Seat
from games.cpu.sevens.rows import SEVEN, SHIFTS, beyond, paths, pattern
from games.engine.events import Json
from games.engine.sevens.slots import ROW

MAX_SEATS = 5
MAX_PASSES = 6
_ABSENT = Seat(cards=0, passes=0)


def slot_features(position: Position) -> list[tuple[int, list[float]]]:
    """For each path, return the index of its open card and its input vector."""
    ace_king, found = position.rules["ace_king"], []
    for shift in SHIFTS:
        ways = paths(position.filled >> shift & ROW, ace_king)
        patterns = [pattern(position.hand >> shift, path) for path in ways]
        for index, path in enumerate(ways):
            # The two sides of a row affect each other only under rules that join the ace and king.
            other = patterns[1 - index] if len(ways) == 2 and ace_king != "ends" else 0
            inputs = [*shape(patterns[index]), *other_shape(other)]
            inputs += _history(position, shift, path[0])
            found.append((shift + path[0], inputs))
    return found


@cache
def shape(bits: int) -> tuple[float, ...]:
    """The inputs for one pattern.

    They fill the first half of the vector if the hand holds the open card, and the second half if
    it doesn't, so the network has separate weights for the two cases.
    """
    own, before, past = beyond(bits)
    held = bits >> 1 ^ 1 << own + before + past
    run = (held ^ held + 1).bit_length() - 1
    gap = (held & -held).bit_length() - 1 if held else 0
    counts = [count / 2 for count in (own, before, past, run, gap)]
    flags = [1, own > 0, before > 0, past > 0, run > 0, own + past == 0]
    inputs, blank = (*counts, *map(float, flags)), (0.0,) * (len(counts) + len(flags))
    return inputs + blank if bits & 1 else blank + inputs


def other_shape(bits: int) -> tuple[float, ...]:
    return (1.0, bits & 1, *(count / 2 for count in beyond(bits))) if bits else (0.0,) * 5


def side_of(place: int) -> int:
    """A mask of the places in a row that are on the same side of the seven as `place`."""
    return 0 if place == SEVEN else 0x3F if place < SEVEN else 0x1F80


def _history(position: Position, shift: int, place: int) -> list[float]:
    slot, side, rivals = 1 << shift + place, side_of(place) << shift, _rivals(position)
    flags = [
        *(rival.passed_on & slot for rival in rivals),
        *(rival.played & side for rival in rivals),
        all(rival.passed_on & slot for rival in rivals if rival.cards),
        *(waited & slot for waited in position.waited),
        place == SEVEN,
        position.rules["ace_king"] == "tunnel",
    ]
    return [float(bool(flag)) for flag in flags]


def _rivals(position: Position) -> list[Seat]:
    rivals = [seat if seat.cards else _ABSENT for seat in position.seats[1:]]
    return rivals + [_ABSENT] * (MAX_SEATS - len(position.seats))


def table_features(position: Position) -> list[float]:
    you, rivals = position.seats[0], _rivals(position)
    inputs: list[float] = []
    for seat in (you, *rivals):
        inputs += seat_inputs(seat.cards, min(seat.passes, MAX_PASSES))
        inputs += [
            seat.has_joker,
            seat.played & seat.passed_on != 0,
            (seat.passed_on & ~position.hand).bit_count() / 6,
        ]
    lead = min(rival.cards for rival in rivals if rival.cards) - you.cards
    blocked = any(seat.played & seat.passed_on for seat in position.seats[1:])
    inputs += [lead / 3, lead >= 0, lead >= 1, lead >= -1, blocked]
    inputs += [position.finished > 0, position.eliminated / 2, you.passes > UNLIMITED // 2]
    return inputs + rule_inputs(position.rules)


def seat_inputs(cards: int, passes: int) -> list[float]:
    if not cards:
        return [0.0] * 8
    return [1, cards / 6 - 1, cards == 1, cards <= 2, passes / 3, *(passes == n for n in range(3))]


def rule_inputs(rules: Json) -> list[float]:
    return [
        not rules["blocking"],
        rules["eliminated_hand"] == "removed",
        rules["joker"] in ("alone", "either"),
        rules["joker"] in ("pair", "either"),
        rules["joker"] != "none" and not rules["joker_finish"],
        rules["ace_king"] == "tunnel",
        rules["ace_king"] == "wrap",
    ]
