"""What the seat to move knows, and what a move would set off."""

from dataclasses import dataclass, field

from games.cpu.daifugo.bits import (
    EIGHT,
    FIVE,
    JACK,
    JOKER,
    JOKER_FACE,
    SEVEN,
    TEN,
    THREE,
    TWO,
    suits_at,
    suits_in,
)

MOST_SEATS = 6
NOBODY = -1
PLAY, EXCHANGE, GIVE, DISCARD = range(4)
# Which plays cause a revolution, or an eight cut.
NEVER, SETS, SETS_AND_RUNS = range(3)

# A move is its cards, its face, and whether it is a run. A gift or a discard is a set of one.
Move = tuple[int, int, bool]
PASS: Move = (0, 0, False)


def for_each_seat() -> list[int]:
    return [0] * MOST_SEATS


@dataclass(slots=True)
class Position:
    seats: int = 4
    runs: bool = False
    revolutions: int = NEVER
    eight_cuts: int = NEVER
    spade_three: bool = False
    pass_locks: bool = False
    suit_lock: bool = False
    foul_finish: bool = False
    eleven_back: bool = False
    five_skip: bool = False
    seven_pass: bool = False
    ten_discard: bool = False
    # The seat that falls unless it comes first.
    champion: int = NOBODY

    turn: int = 0
    phase: int = PLAY
    owed: int = 0
    # The seat that a card given now would go to.
    receiver: int = NOBODY
    hand: int = 0
    # The cards that are out of play. A joker that was never dealt is one of them.
    played: int = 0
    counts: list[int] = field(default_factory=for_each_seat)
    # These two have a bit for each seat.
    playing: int = 0
    passed: int = 0
    # The points of the best and of the worst rank that is still free.
    best_points: int = 0
    worst_points: int = 0

    pile: int = 0
    pile_face: int = 0
    pile_run: bool = False
    pile_seat: int = NOBODY
    lock: int = 0
    revolution: bool = False
    back: bool = False

    # `reading` keeps these three.
    known: list[int] = field(default_factory=for_each_seat)
    doubts: list[int] = field(default_factory=for_each_seat)
    surprises: list[int] = field(default_factory=for_each_seat)


def is_reversed(position: Position) -> bool:
    return position.revolution != position.back


def is_set_of(move: Move, face: int) -> bool:
    return move[1] == face and not move[2]


def cuts(position: Position, move: Move) -> bool:
    cards, face, run = move
    if position.pile and position.pile_face == JOKER_FACE:
        return True
    if run:
        return position.eight_cuts == SETS_AND_RUNS and 0 <= EIGHT - face < cards.bit_count()
    return position.eight_cuts != NEVER and face == EIGHT


def revolts(position: Position, move: Move) -> bool:
    return move[0].bit_count() >= 4 and position.revolutions >= (SETS_AND_RUNS if move[2] else SETS)


def turns_back(position: Position, move: Move) -> bool:
    return position.eleven_back and is_set_of(move, JACK)


def skips(position: Position, move: Move) -> int:
    return move[0].bit_count() if position.five_skip and is_set_of(move, FIVE) else 0


def phase_after(position: Position, move: Move) -> int:
    if position.seven_pass and is_set_of(move, SEVEN):
        return GIVE
    return DISCARD if position.ten_discard and is_set_of(move, TEN) else PLAY


def lock_after(position: Position, move: Move) -> int:
    if position.lock or not position.suit_lock or (position.pile | move[0]) & JOKER:
        return position.lock
    suits = suits_in(move[0])
    return suits if suits == suits_in(position.pile) else 0


def is_forbidden_finish(position: Position, move: Move) -> bool:
    top = THREE if position.revolution else TWO
    has_top_card = (move[0] & JOKER | suits_at(move[0], top)) != 0
    return position.foul_finish and (has_top_card or cuts(position, move))


def line_after(position: Position, seat: int, last: int, passed: int, skipped: int) -> int:
    """The seats after `seat` and before `last` that will be asked to answer, as bits."""
    line = 0
    for step in range(1, position.seats):
        other = (seat + step) % position.seats
        if other == last:
            break
        if (position.playing & ~passed) >> other & 1:
            skipped -= 1
            if skipped < 0:
                line |= 1 << other
    return line


def line_for(position: Position, move: Move) -> int:
    """The seats that will be asked to answer after this play or pass."""
    if not move[0]:
        return line_after(position, position.turn, position.pile_seat, position.passed, 0)
    passed = position.passed if position.pass_locks else 0
    return line_after(position, position.turn, position.turn, passed, skips(position, move))


def rivals_of(position: Position) -> list[int]:
    """The other seats that are still playing, clockwise."""
    seats = [(position.turn + step) % position.seats for step in range(1, position.seats)]
    return [seat for seat in seats if position.playing >> seat & 1]
