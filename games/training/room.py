"""The memory in which a game plays rounds for `q_learning`, and the helpers that fill it.

Many tables are in play at once, so that one call to the network serves them all. A game supplies
two functions, which may be compiled: one deals at every table, and one tries out moves.
"""

from collections.abc import Callable, MutableSequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator


class Turns(NamedTuple):
    """Some of the learner's turns. Turn n has a row for each move, from `starts[n]` on."""

    rows: np.ndarray
    starts: np.ndarray


class Room(NamedTuple):
    # A round for each table, and then the two spare rounds in which moves are tried out.
    rounds: MutableSequence[Any]
    # How each table's rivals play, in the game's own terms.
    rivals: np.ndarray
    # The learner's next turn at each table.
    turns: Turns
    # For each table, the moves just tried. Each row is the number of a row of `turns`.
    tried: Turns
    # For each move just tried, the turn that it led to. If the learner's round ended first, that
    # turn has no rows, and `results` has what the network is to predict.
    reached: Turns
    results: np.ndarray


class Trial(NamedTuple):
    tried: Turns
    reached: Turns
    results: np.ndarray


class Tables:
    def __init__(
        self, room: Room, advance: Callable[[Room, np.ndarray, Generator], int], rng: Generator
    ) -> None:
        self._room, self._advance, self._rng = room, advance, rng
        # How many rounds have been played to their end.
        self.ended = 0

    def turns(self) -> Turns:
        """The learner's turn at each table. The next `advance` overwrites it."""
        return _first(self._room.turns, len(self._room.rivals))

    def advance(self, values: np.ndarray) -> Trial:
        """Try some moves of each turn, and go on with a good one, by the values of its rows."""
        room = self._room
        self.ended += self._advance(room, np.ascontiguousarray(values, np.float32), self._rng)
        tried = _first(room.tried, len(room.rivals))
        return Trial(tried, _first(room.reached, len(tried.rows)), room.results[: len(tried.rows)])


def blank_room(
    rounds: MutableSequence[Any], rivals: np.ndarray, *, moves: int, width: int, outputs: int
) -> Room:
    """`moves` is the most that the turns may have on average, and `width` the length of a row."""
    count, rows = len(rivals), len(rivals) * moves

    def blank_turns(turns: int) -> Turns:
        return Turns(np.zeros((turns * moves, width), np.float32), np.zeros(turns + 1, int))

    tried = Turns(np.zeros(rows, int), np.zeros(count + 1, int))
    results = np.zeros((rows, outputs), np.float32)
    return Room(rounds, rivals, blank_turns(count), tried, blank_turns(rows), results)


def _first(turns: Turns, count: int) -> Turns:
    return Turns(turns.rows[: turns.starts[count]], turns.starts[: count + 1])


def copy_round(rounds: MutableSequence[Any], source: int, target: int) -> None:
    rounds[target] = rounds[source].copy()


def copy_turn(source: Turns, turn: int, target: Turns, target_turn: int) -> None:
    place = target.starts[target_turn]
    for row in range(source.starts[turn], source.starts[turn + 1]):
        put(target, place, 0, source.rows[row])
        place += 1
    target.starts[target_turn + 1] = place


def put(turns: Turns, place: int, first_column: int, numbers: Any) -> None:
    # Compiled code doesn't check its indexes.
    assert place < len(turns.rows), "the turns have more moves than there is room for"
    for column in range(len(numbers)):
        turns.rows[place, first_column + column] = numbers[column]


def below(limit: int, rng: Generator) -> int:
    return int(rng.random() * limit)
