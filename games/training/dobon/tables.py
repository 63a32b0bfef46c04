"""Opens the tables that `rounds` plays at, compiled or as plain Python.

Both ways play the same rounds from the same random generator.
"""

import numpy as np

from games.cpu.dobon.features import WIDTH
from games.cpu.dobon.playout import Round
from games.cpu.dobon.reading import Reading
from games.training.dobon import rounds
from games.training.dobon.rounds import MOST_SEATS
from games.training.room import Tables, blank_room

# There is room for this many moves a turn on average. The usual number is 2.
MOVES = 16


def open_tables(count: int, rng: np.random.Generator, compiled: bool) -> Tables:
    if compiled:
        from games.training.dobon.compiled import advance, blank_rounds, deal_all
    else:
        advance, blank_rounds, deal_all = rounds.advance, _blank_rounds, rounds.deal_all
    room = blank_room(blank_rounds(count + 2), np.zeros(count), moves=MOVES, width=WIDTH, outputs=1)
    deal_all(room, rng)
    return Tables(room, advance, rng)


def _blank_rounds(count: int) -> list[Round]:
    return [
        Round(MOST_SEATS, [0] * MOST_SEATS, [Reading() for _ in range(MOST_SEATS)], [0] * 52)
        for _ in range(count)
    ]
