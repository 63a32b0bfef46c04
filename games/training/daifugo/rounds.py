"""Plays the rounds that Daifugō's network learns from.

The learner sits in seat 0 of each table, and `Room.rivals` has the style of every seat. A turn may
have dozens of moves, so only the few that look best, and one other, are tried. Each is played on
the same deal, up to the learner's next choice, so that the luck of the deal cancels between them.
"""

import numpy as np
from numpy.random import Generator

from games.cpu.daifugo import simple
from games.cpu.daifugo.features import describe_move, describe_table
from games.cpu.daifugo.outlook import outlook_of
from games.cpu.daifugo.position import Move
from games.training.daifugo.dealing import CARELESS, EASY, GREEDY, deal
from games.training.daifugo.moves import distinct_moves, moves_of
from games.training.daifugo.rules import LEARNER, Round, make
from games.training.room import Room, Turns, below, copy_round, copy_turn, put

BEST_TRIED = 3
# The learner explores by adding noise to its values. These are the usual standard deviation, the
# share of turns that use a much larger one, and that larger one.
NOISE, LARGE_NOISE_RATE, LARGE_NOISE = 0.03, 0.05, 0.6
# A careless rival plays as `normal`, but makes this share of its moves at random.
CARELESSNESS = 0.3


def deal_all(room: Room, rng: Generator) -> None:
    for table in range(len(room.rivals)):
        _start_round(room, table, rng)


def advance(room: Room, values: np.ndarray, rng: Generator) -> int:
    """Return how many rounds ended for the learner. Their tables are dealt again."""
    first = tried = ended = 0
    before, trial = len(room.rivals), len(room.rivals) + 1
    for table in range(len(room.rivals)):
        moves = distinct_moves(room.rounds[table])
        places = _worth_trying(values[first : first + len(moves)], rng)
        copy_round(room.rounds, table, before)
        for number, place in enumerate(places):
            if number:
                copy_round(room.rounds, before, trial)
            round_ = room.rounds[trial if number else table]
            make(round_, moves[place])
            _play_on(round_, room.rivals[table], rng)
            _add_turn(room.reached, tried + number, round_)
            room.tried.rows[tried + number] = first + place
            room.results[tried + number, 0] = round_.points[LEARNER]
            room.results[tried + number, 1] = round_.points[LEARNER] == round_.seats - 1
        if _is_playing(room.rounds[table]):
            copy_turn(room.reached, tried, room.turns, table)
        else:
            _start_round(room, table, rng)
            ended += 1
        first, tried = first + len(moves), tried + len(places)
        room.tried.starts[table + 1] = tried
    return ended


def _worth_trying(values: np.ndarray, rng: Generator) -> list[int]:
    """The places of the moves to try. The table goes on with the first."""
    noise = LARGE_NOISE if rng.random() < LARGE_NOISE_RATE else NOISE
    noisy = [(-value - noise * rng.standard_normal(), at) for at, value in enumerate(values)]
    ranked = [place for _, place in sorted(noisy)]
    places = ranked[:BEST_TRIED]
    if len(ranked) > BEST_TRIED:
        places.append(ranked[BEST_TRIED + below(len(ranked) - BEST_TRIED, rng)])
    return places


def _is_playing(round_: Round) -> bool:
    return round_.playing >> LEARNER & 1 != 0


def _play_on(round_: Round, styles: np.ndarray, rng: Generator) -> None:
    while _is_playing(round_):
        moves = moves_of(round_)
        if len(moves) == 1:
            make(round_, moves[0])
        elif round_.turn != LEARNER:
            make(round_, _rivals_move(round_, moves, styles[round_.turn], rng))
        else:
            return


def _rivals_move(round_: Round, moves: list[Move], style: int, rng: Generator) -> Move:
    if style == GREEDY:
        return simple.greedy(round_, moves)
    if style == EASY:
        return simple.easy(round_, moves)
    if style == CARELESS and rng.random() < CARELESSNESS:
        return moves[below(len(moves), rng)]
    return simple.normal(round_, moves)


def _start_round(room: Room, table: int, rng: Generator) -> None:
    """Deal until a round lasts as far as the learner's first choice."""
    round_ = room.rounds[table]
    while True:
        deal(round_, room.rivals[table], rng)
        _play_on(round_, room.rivals[table], rng)
        if _is_playing(round_):
            _add_turn(room.turns, table, round_)
            return


def _add_turn(turns: Turns, turn: int, round_: Round) -> None:
    place = turns.starts[turn]
    if _is_playing(round_):
        outlook = outlook_of(round_)
        table = describe_table(round_, outlook)
        for move in distinct_moves(round_):
            put(turns, place, 0, table)
            put(turns, place, len(table), describe_move(round_, outlook, move))
            place += 1
    turns.starts[turn + 1] = place
