"""Plays the rounds that Dobon's network learns from, on the fast rules in `playout`.

The learner sits in seat 0 of each table, and the other seats play as `greedy`. `Room.rivals` has
the share of their moves that are random instead. At each of the learner's turns, every legal move
is tried on the same deal, up to its next turn. The luck of the deal then cancels when the moves are
compared.
"""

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
from games.training.room import Room, Turns, below, copy_round, copy_turn, put

LEARNER, MOST_SEATS = 0, 7
# Hands grow and shrink so much in play that the usual deal teaches the other sizes too.
HAND_SIZE = 5
# A table's number of seats, and the share of its rivals' moves that are random, come from these.
SEATS = (3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 7)
CARELESSNESS = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.4, 1.0)
# The shares of tables that play the `basic` and `house` presets. The rest mix the options.
BASIC, HOUSE = 0.7, 0.15
# The learner explores by adding noise to its values. These are the usual standard deviation in
# points, the share of turns that use a much larger one, and that larger one.
NOISE, LARGE_NOISE_RATE, LARGE_NOISE = 1.0, 0.08, 15.0


def deal_all(room: Room, rng: Generator) -> None:
    for table in range(len(room.rivals)):
        _start_round(room, table, rng)


def advance(room: Room, values: np.ndarray, rng: Generator) -> int:
    """Try every move of `room.turns`, and go on with a good one, by their `values`.

    Return how many rounds ended. Their tables are dealt again.
    """
    first = ended = 0
    before, trial = len(room.rivals), len(room.rivals) + 1
    for table in range(len(room.rivals)):
        moves = moves_of(room.rounds[table])
        chosen = _explore(values[first : first + len(moves)], rng)
        copy_round(room.rounds, table, before)
        for place, move in enumerate(moves):
            if place != chosen:
                copy_round(room.rounds, before, trial)
            round_ = room.rounds[table if place == chosen else trial]
            make(round_, move)
            play_on(round_, room.rivals[table], rng)
            _add_turn(room.reached, first + place, round_)
            room.tried.rows[first + place] = first + place
            room.results[first + place] = score(round_, LEARNER) if round_.winner != NOBODY else 0
        if room.rounds[table].winner == NOBODY:
            copy_turn(room.reached, first + chosen, room.turns, table)
        else:
            _start_round(room, table, rng)
            ended += 1
        first += len(moves)
        room.tried.starts[table + 1] = first
    return ended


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
    return moves[below(plays if plays and rng.random() < 0.8 else len(moves), rng)]


def _start_round(room: Room, table: int, rng: Generator) -> None:
    """Deal until a round lasts as far as the learner's first turn."""
    round_ = room.rounds[table]
    room.rivals[table] = CARELESSNESS[below(len(CARELESSNESS), rng)]
    _choose_rules(round_, rng)
    while True:
        deal(round_, rng)
        play_on(round_, room.rivals[table], rng)
        if round_.winner == NOBODY:
            _add_turn(room.turns, table, round_)
            return


def _choose_rules(round_: Round, rng: Generator) -> None:
    round_.seats, kind = SEATS[below(len(SEATS), rng)], rng.random()
    chance = 0.0 if kind < BASIC else 1.0 if kind < BASIC + HOUSE else 0.5
    round_.free_draw = rng.random() < chance
    round_.dobon_return = rng.random() < chance
    round_.caught_pays = rng.random() < chance


def deal(round_: Round, rng: Generator) -> None:
    for card in range(52):
        place = below(card + 1, rng)
        round_.order[card] = round_.order[place]
        round_.order[place] = card
    round_.top, round_.suit = round_.order[0], round_.order[0] // 13
    round_.discards, round_.stock = 1 << round_.top, ALL ^ 1 << round_.top
    round_.turn, round_.step, round_.penalty, round_.drawn = below(round_.seats, rng), 1, 0, 0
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
            put(turns, place, 0, np.array(describe(round_, outlook, move), np.float32))
            place += 1
    turns.starts[turn + 1] = place
