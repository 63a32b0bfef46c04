"""Plays the rounds that Dobon's network learns from, on the fast rules in `playout`.

Many tables are in play at once, so that one call to the network serves them all. The learner sits
in seat 0 of each, and the other seats play as `greedy`, or sometimes at random. At each of its
turns, every legal move is tried on the same deal, up to the learner's next turn. The luck of the
deal then cancels when the moves are compared.
"""

from collections.abc import MutableSequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.cpu.dobon.bits import ALL
from games.cpu.dobon.features import describe
from games.cpu.dobon.opponent import greedy_move
from games.cpu.dobon.outlook import outlook_of
from games.cpu.dobon.playout import (
    NOBODY,
    Move,
    Round,
    deal_one,
    go_out,
    make,
    moves_of,
    offer_dobon,
    score,
)
from games.cpu.dobon.reading import took
from games.engine.dobon.rules import HAND_SIZE

LEARNER, MOST_SEATS = 0, 7
# A table's number of seats, and the share of its rivals' moves that are random, come from these.
SEATS = (3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 7)
CARELESSNESS = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.4, 1.0)
# The shares of tables that play the `basic` and `house` presets. The rest mix the options.
BASIC, HOUSE = 0.7, 0.15
# The learner explores by adding noise to its values. These are the usual standard deviation in
# points, the share of turns that use a much larger one, and that larger one.
NOISE, LARGE_NOISE_RATE, LARGE_NOISE = 1.0, 0.08, 15.0


class Turns(NamedTuple):
    """Some of the learner's turns. Turn n has a row for each move, from `starts[n]` on."""

    rows: np.ndarray
    starts: np.ndarray


class Room(NamedTuple):
    # A round for each table, and then the two spare rounds in which moves are tried out.
    rounds: MutableSequence[Round]
    carelessness: np.ndarray
    # The learner's next turn at each table.
    turns: Turns
    # For each move just tried, the turn that it led to. If the round ended first, that turn has no
    # rows, and `points` has the learner's score.
    reached: Turns
    points: np.ndarray


def open_tables(room: Room, rng: Generator) -> None:
    for table in range(len(room.carelessness)):
        _start_round(room, table, rng)


def advance(room: Room, values: np.ndarray, rng: Generator) -> int:
    """Try every move of `room.turns`, and go on with a good one, by their `values`.

    Return how many rounds ended. Their tables are dealt again.
    """
    first = ended = 0
    before, trial = len(room.carelessness), len(room.carelessness) + 1
    for table in range(len(room.carelessness)):
        moves = moves_of(room.rounds[table])
        chosen = _explore(values[first : first + len(moves)], rng)
        copy_round(room.rounds, table, before)
        for place, move in enumerate(moves):
            if place != chosen:
                copy_round(room.rounds, before, trial)
            round_ = room.rounds[table if place == chosen else trial]
            make(round_, move)
            play_on(round_, room.carelessness[table], rng)
            _add_turn(room.reached, first + place, round_)
            room.points[first + place] = score(round_, LEARNER) if round_.winner != NOBODY else 0
        if room.rounds[table].winner == NOBODY:
            _copy_turn(room.reached, first + chosen, room.turns, table)
        else:
            _start_round(room, table, rng)
            ended += 1
        first += len(moves)
    return ended


def copy_round(rounds: MutableSequence[Round], source: int, target: int) -> None:
    rounds[target] = rounds[source].copy()


def _explore(values: np.ndarray, rng: Generator) -> int:
    noise = LARGE_NOISE if rng.random() < LARGE_NOISE_RATE else NOISE
    chosen, best = 0, -np.inf
    for place in range(len(values)):
        value = values[place] + noise * rng.standard_normal()
        if value > best:
            chosen, best = place, value
    return chosen


def play_on(round_: Round, carelessness: float, rng: Generator) -> None:
    while round_.winner == NOBODY and round_.turn != LEARNER:
        careless = rng.random() < carelessness
        make(round_, _careless_move(round_, rng) if careless else greedy_move(round_))
    go_out(round_)


def _careless_move(round_: Round, rng: Generator) -> Move:
    """Any play. If the seat could also draw or pass, which is the last move, it seldom does."""
    moves = moves_of(round_)
    plays = len(moves) - (moves[-1][0] == 0)
    return moves[_below(plays if plays and rng.random() < 0.8 else len(moves), rng)]


def _below(limit: int, rng: Generator) -> int:
    return int(rng.random() * limit)


def _start_round(room: Room, table: int, rng: Generator) -> None:
    """Deal until a round lasts as far as the learner's first turn."""
    round_ = room.rounds[table]
    room.carelessness[table] = CARELESSNESS[_below(len(CARELESSNESS), rng)]
    _choose_rules(round_, rng)
    while True:
        deal(round_, rng)
        play_on(round_, room.carelessness[table], rng)
        if round_.winner == NOBODY:
            _add_turn(room.turns, table, round_)
            return


def _choose_rules(round_: Round, rng: Generator) -> None:
    round_.seats, kind = SEATS[_below(len(SEATS), rng)], rng.random()
    chance = 0.0 if kind < BASIC else 1.0 if kind < BASIC + HOUSE else 0.5
    round_.free_draw = rng.random() < chance
    round_.dobon_return = rng.random() < chance
    round_.caught_pays = rng.random() < chance


def deal(round_: Round, rng: Generator) -> None:
    for card in range(52):
        place = _below(card + 1, rng)
        round_.order[card] = round_.order[place]
        round_.order[place] = card
    round_.top, round_.suit = round_.order[0], round_.order[0] // 13
    round_.discards, round_.stock = 1 << round_.top, ALL ^ 1 << round_.top
    round_.turn, round_.step, round_.penalty, round_.drawn = _below(round_.seats, rng), 1, 0, 0
    round_.played_by = round_.winner = round_.caught = NOBODY
    for seat in range(round_.seats):
        round_.hands[seat] = round_.readings[seat].size = round_.readings[seat].surprises = 0
        for _ in range(HAND_SIZE):
            deal_one(round_, seat)
        took(round_.readings[seat], HAND_SIZE)
    offer_dobon(round_, round_.turn - 1, round_.seats)


def _add_turn(turns: Turns, turn: int, round_: Round) -> None:
    place = turns.starts[turn]
    if round_.winner == NOBODY:
        outlook = outlook_of(round_)
        for move in moves_of(round_):
            _put(turns, place, np.array(describe(round_, outlook, move), np.float32))
            place += 1
    turns.starts[turn + 1] = place


def _copy_turn(source: Turns, turn: int, target: Turns, target_turn: int) -> None:
    place = target.starts[target_turn]
    for row in range(source.starts[turn], source.starts[turn + 1]):
        _put(target, place, source.rows[row])
        place += 1
    target.starts[target_turn + 1] = place


def _put(turns: Turns, place: int, row: np.ndarray) -> None:
    # Compiled code doesn't check its indexes.
    assert place < len(turns.rows), "the turns have more moves than there is room for"
    for column in range(len(row)):
        turns.rows[place, column] = row[column]
