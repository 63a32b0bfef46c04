"""Trains the network of Daifugō's `strong` player, and writes games/cpu/daifugo/weights.npz.

python -m games.training.daifugo.fit
"""

import numpy as np

from games.cpu.daifugo.features import WIDTH
from games.cpu.daifugo.players import NAME, WEIGHTS, WIN_BONUS
from games.cpu.daifugo.position import MOST_SEATS
from games.training.daifugo import rounds
from games.training.daifugo.rules import Round
from games.training.q_learning import Course, Learner, Output, can_compile, run_command
from games.training.room import Tables, blank_room

HIDDEN = (192, 96, 48)
# The network predicts the round's points, and the chance of first place.
OUTPUTS = (Output(unit=1.5), Output(unit=0.4, worth=WIN_BONUS))
TABLES = 512
# There is room for this many moves a turn on average. The usual number is 6.
MOVES = 40
COURSE = Course(rate=0.0015, batches=40, lessons=120, weights=WEIGHTS, name=NAME)


def open_tables(count: int, rng: np.random.Generator, compiled: bool) -> Tables:
    """Compiled or as plain Python, the tables play the same rounds from the same generator."""
    if compiled:
        from games.training.daifugo.compiled import advance, blank_rounds, deal_all
    else:
        advance, blank_rounds, deal_all = rounds.advance, _blank_rounds, rounds.deal_all
    styles = np.zeros((count, MOST_SEATS), int)
    room = blank_room(blank_rounds(count + 2), styles, moves=MOVES, width=WIDTH, outputs=2)
    deal_all(room, rng)
    return Tables(room, advance, rng)


def _blank_rounds(count: int) -> list[Round]:
    return [Round() for _ in range(count)]


def main() -> None:
    run_command(
        COURSE, lambda rng: Learner(open_tables(TABLES, rng, can_compile()), HIDDEN, OUTPUTS, rng)
    )


if __name__ == "__main__":
    main()
