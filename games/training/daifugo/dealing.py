"""Chooses the rules and the rivals of a training round, and deals it."""

import numpy as np
from numpy.random import Generator

from games.cpu.daifugo.bits import DIAMOND_THREE, JOKER
from games.cpu.daifugo.position import MOST_SEATS, NEVER, NOBODY, PLAY, SETS
from games.training.daifugo.rules import Round, give_turn, open_exchange
from games.training.room import below

GREEDY, NORMAL, EASY, CARELESS = range(4)
# The measure of strength is a first round under `basic`, against three `greedy`. This share of the
# rounds are like that, and the rest draw everything from the lists below.
MEASURED_SHARE = 0.45
SEATS = (3, 4, 4, 4, 4, 5, 6)
STYLES = (GREEDY, NORMAL, NORMAL, NORMAL, EASY, CARELESS)
BASIC, SIMPLE, STRICT, PARTY, MIXED = range(5)
PRESETS = (BASIC, BASIC, BASIC, SIMPLE, STRICT, PARTY, MIXED, MIXED)


def deal(round_: Round, styles: np.ndarray, rng: Generator) -> None:
    measured = rng.random() < MEASURED_SHARE
    preset = BASIC if measured else PRESETS[below(len(PRESETS), rng)]
    round_.seats = 4 if measured else SEATS[below(len(SEATS), rng)]
    alike, style = rng.random() < 0.5, STYLES[below(len(STYLES), rng)]
    for seat in range(MOST_SEATS):
        styles[seat] = GREEDY if measured else style if alike else STYLES[below(len(STYLES), rng)]
    _set_rules(round_, preset, rng)
    _clear_table(round_)
    _deal_cards(round_, _switch(preset, True, rng), rng)
    if not measured and rng.random() < 0.5:
        _follow_a_round(round_, preset, rng)


def _switch(preset: int, usual: bool, rng: Generator) -> bool:
    return rng.random() < 0.5 if preset == MIXED else usual


def _set_rules(round_: Round, preset: int, rng: Generator) -> None:
    trigger = NEVER if preset == SIMPLE else SETS
    round_.revolutions = below(3, rng) if preset == MIXED else trigger
    round_.eight_cuts = below(3, rng) if preset == MIXED else trigger
    round_.runs = _switch(preset, preset != SIMPLE, rng)
    round_.spade_three = _switch(preset, preset != SIMPLE, rng)
    round_.pass_locks = _switch(preset, True, rng)
    round_.suit_lock = _switch(preset, preset in (STRICT, PARTY), rng)
    round_.foul_finish = _switch(preset, preset == STRICT, rng)
    round_.eleven_back = _switch(preset, preset == PARTY, rng)
    round_.five_skip = _switch(preset, preset == PARTY, rng)
    round_.seven_pass = _switch(preset, preset == PARTY, rng)
    round_.ten_discard = _switch(preset, preset == PARTY, rng)


def _clear_table(round_: Round) -> None:
    round_.phase, round_.owed, round_.receiver, round_.champion = PLAY, 0, NOBODY, NOBODY
    round_.playing, round_.passed = (1 << round_.seats) - 1, 0
    round_.best_points, round_.worst_points = round_.seats - 1, 0
    round_.pile, round_.pile_face, round_.pile_run, round_.pile_seat = 0, 0, False, NOBODY
    round_.lock, round_.revolution, round_.back = 0, False, False
    for seat in range(MOST_SEATS):
        round_.hands[seat] = round_.counts[seat] = round_.known[seat] = 0
        round_.doubts[seat] = round_.surprises[seat] = 0


def _shuffled(count: int, rng: Generator) -> list[int]:
    order = [0] * count
    for item in range(count):
        place = below(item + 1, rng)
        order[item] = order[place]
        order[place] = item
    return order


def _deal_cards(round_: Round, joker: bool, rng: Generator) -> None:
    round_.played = 0 if joker else JOKER
    for place, card in enumerate(_shuffled(52 + joker, rng), below(round_.seats, rng)):
        round_.hands[place % round_.seats] |= 1 << card
        round_.counts[place % round_.seats] += 1
    for seat in range(round_.seats):
        if round_.hands[seat] & DIAMOND_THREE:
            give_turn(round_, seat)


def _follow_a_round(round_: Round, preset: int, rng: Generator) -> None:
    """Make this a later round, with ranks from the one before."""
    for place, seat in enumerate(_shuffled(round_.seats, rng)):
        round_.last_order[place] = seat
    give_turn(round_, round_.last_order[round_.seats - 1])
    if _switch(preset, preset == STRICT, rng):
        round_.champion = round_.last_order[0]
    if _switch(preset, preset != SIMPLE, rng):
        open_exchange(round_)
