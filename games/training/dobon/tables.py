"""Holds the memory that `rounds` plays in, and runs it compiled or as plain Python.

Both ways play the same rounds from the same random generator.
"""

import numpy as np

from games.cpu.dobon.features import WIDTH
from games.cpu.dobon.playout import Round
from games.cpu.dobon.reading import Reading
from games.training.dobon import rounds
from games.training.dobon.rounds import MOST_SEATS, Room, Turns

# There is room for this many moves a turn on average. The usual number is 2.
MOVES = 16


class Tables:
    def __init__(self, count: int, rng: np.random.Generator, compiled: bool) -> None:
        if compiled:
            from games.training.dobon.compiled import advance, blank_rounds, open_tables
        else:
            advance, blank_rounds, open_tables = rounds.advance, _blank_rounds, rounds.open_tables
        turns, reached = _blank_turns(count), _blank_turns(count * MOVES)
        points = np.zeros(count * MOVES, np.float32)
        self._room = Room(blank_rounds(count + 2), np.zeros(count), turns, reached, points)
        self._advance, self._rng = advance, rng
        # How many rounds have been played to their end.
        self.ended = 0
        open_tables(self._room, rng)

    def turns(self) -> Turns:
        """The learner's turn at each table. The next `advance` overwrites it."""
        return _first(self._room.turns, len(self._room.carelessness))

    def advance(self, values: np.ndarray) -> tuple[np.ndarray, Turns]:
        """Play on by the moves' values. Return each move's points, and the turn that it reached."""
        self.ended += self._advance(self._room, np.ascontiguousarray(values), self._rng)
        return self._room.points[: len(values)], _first(self._room.reached, len(values))


def _first(turns: Turns, count: int) -> Turns:
    return Turns(turns.rows[: turns.starts[count]], turns.starts[: count + 1])


def _blank_turns(count: int) -> Turns:
    return Turns(np.zeros((count * MOVES, WIDTH), np.float32), np.zeros(count + 1, int))


def _blank_rounds(count: int) -> list[Round]:
    return [
        Round(MOST_SEATS, [0] * MOST_SEATS, [Reading() for _ in range(MOST_SEATS)], [0] * 52)
        for _ in range(count)
    ]
