"""Plays the rounds that Dobon's network learns from, on the fast rules in `playout`.

A learner is a seat that chooses by the network, with Gaussian noise for exploration. The other
seats play as `greedy`, or sometimes at random. The result is a `Games`: a row of features for each
move that a learner made, with one learner's moves in a round kept together and in order.

Each round is a generator that pauses when it needs values, so that one call to the network can
serve hundreds of rounds.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from random import Random
from typing import NamedTuple

import numpy as np

from games.cpu.dobon.features import Outlook
from games.cpu.dobon.opponent import greedy_move
from games.cpu.dobon.playout import Round
from games.cpu.dobon.reading import Reading

TABLES_AT_ONCE = 400
MOST_TURNS = 300
# A learner explores by adding noise to its values. These are the usual standard deviation in
# points, the share of decisions that use a much larger one, and that larger one.
NOISE, LARGE_NOISE_RATE, LARGE_NOISE = 1.0, 0.08, 15.0
# The kinds of row:
# - STEP is a move that led to the next row.
# - LAST is a seat's last move of the round, and carries its points.
# - UNTRIED is the move that looked best when the learner explored another. The lambda-return stops
#   there, as in Watkins's Q(lambda), so that earlier moves aren't blamed for the exploration.
STEP, LAST, UNTRIED = range(3)


class Games(NamedTuple):
    rows: np.ndarray
    kinds: np.ndarray
    points: np.ndarray


Record = list[tuple[bytes, int, int]]
# A round in progress. It yields the features of a learner's moves, and is sent their values.
Table = Generator[list[bytes], list[float], None]


def deal(rng: Random, seats: int, options: tuple[bool, bool, bool]) -> Round:
    stock = list(range(52))
    rng.shuffle(stock)
    hands = [sum(1 << stock.pop() for _ in range(5)) for _ in range(seats)]
    top, reading = stock.pop(), Reading.blank([5] * seats)
    round_ = Round(*options, rng.shuffle, hands, stock, 1 << top, reading, top, top // 13, 0)
    round_.turn = rng.randrange(seats)
    if not round_.offer_dobon(round_.turn - 1, seats):
        reading.nobody_called(top, None)
    return round_


def mixed_table(rng: Random) -> tuple[Round, set[int], float]:
    """Return a random deal, the seats that learn, and how often the other seats play at random."""
    seats = rng.choices([3, 4, 5, 6, 7], [12, 64, 8, 6, 10])[0]
    any_options = (rng.random() < 0.5, rng.random() < 0.5, rng.random() < 0.5)
    options = rng.choices([(False,) * 3, (True,) * 3, any_options], [60, 22, 18])[0]
    learners = {0}
    if rng.random() < 0.08:
        learners |= {seat for seat in range(seats) if rng.random() < 0.7}
    return deal(rng, seats, options), learners, rng.choices([0, 0.3, 1], [85, 10, 5])[0]


def _table(rng: Random, record: Record) -> Table:
    round_, learners, random_rate = mixed_table(rng)
    records: dict[int, Record] = {seat: [] for seat in learners}
    for _ in range(MOST_TURNS):
        if round_.points is not None:
            break
        if round_.turn in learners:
            yield from _learner_moves(round_, rng, records[round_.turn])
        elif random_rate and rng.random() < random_rate:
            moves = round_.moves()
            round_.make(rng.choice([move for move in moves if move[0]] or moves))
        else:
            round_.make(greedy_move(round_))
    for seat, own in records.items():
        if own:
            record += [*own[:-1], (own[-1][0], LAST, round_.points[seat] if round_.points else 0)]


def _learner_moves(round_: Round, rng: Random, record: Record) -> Table:
    moves = round_.moves()
    moves = [move for move in moves if move[0] == round_.hands[round_.turn]][:1] or moves
    rows = list(map(Outlook(round_).describe, moves))
    chosen = 0
    if len(moves) > 1:
        values = yield rows
        noise = LARGE_NOISE if rng.random() < LARGE_NOISE_RATE else NOISE
        tried = [value + rng.gauss(0, noise) for value in values]
        best, chosen = values.index(max(values)), tried.index(max(tried))
        if values[best] - values[chosen] > NOISE / 2:
            record.append((rows[best], UNTRIED, 0))
    record.append((rows[chosen], STEP, 0))
    round_.make(moves[chosen])


def as_array(rows: list[bytes]) -> np.ndarray:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def run(waiting: list[Table], evaluate: Callable[[np.ndarray], np.ndarray]) -> None:
    """Play the tables side by side, so that the network values their moves in batches."""
    asking: list[tuple[Table, list[bytes]]] = []
    while waiting or asking:
        while waiting and len(asking) < TABLES_AT_ONCE:
            table = waiting.pop()
            if rows := next(table, None):
                asking.append((table, rows))
        if not asking:
            return
        values = evaluate(as_array([row for _, rows in asking for row in rows])).tolist()
        asked, asking, start = asking, [], 0
        for table, rows in asked:
            with suppress(StopIteration):
                asking.append((table, table.send(values[start : start + len(rows)])))
            start += len(rows)


def play(rounds: int, evaluate: Callable[[np.ndarray], np.ndarray], rng: Random) -> Games:
    record: Record = []
    run([_table(rng, record) for _ in range(rounds)], evaluate)
    rows, kinds, points = zip(*record, strict=True)
    return Games(as_array(list(rows)), np.array(kinds, np.uint8), np.array(points, np.float32))
