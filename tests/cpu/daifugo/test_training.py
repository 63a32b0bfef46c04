"""Training's fast rules are the engine's, and it shows the network what the service will."""

from dataclasses import fields

import numpy as np
import pytest

from games.cpu.contract import view_of
from games.cpu.daifugo.position import Position
from games.cpu.daifugo.viewing import bits_of, choices_of, move_of, position_of, read_position
from games.engine.daifugo.game import DAIFUGO
from games.training.daifugo import fit, rules
from games.training.daifugo.moves import distinct_moves, moves_of
from games.training.q_learning import Learner
from tests.engine.matches import random_match


def as_dealt(match, events):
    """The fast round for a match's round that has just been dealt."""
    position = position_of(view_of(match, events))
    round_ = rules.Round(**{each.name: getattr(position, each.name) for each in fields(Position)})
    seats, last_ranks = match.setup.players, match.state.last_ranks
    started = next(event for event in events if event.public["type"] == "round_started")
    round_.hands[:seats] = [bits_of(started.own[seat]["hand"]) for seat in range(seats)]
    round_.counts[:seats] = started.public["counts"]
    if match.state.phase == "exchange":
        round_.last_order[:seats] = sorted(range(seats), key=last_ranks.__getitem__)
        rules.open_exchange(round_)
    return round_


@pytest.mark.parametrize("seed", range(40))
def test_the_fast_rules_follow_the_engine(seed):
    played = random_match(DAIFUGO, f"fast rules {seed}", rounds=3)
    round_ = as_dealt(played.states[0], played.events[0])
    for step, (seat, action) in enumerate(played.actions):
        before, after = played.states[step : step + 2]
        view = view_of(before, played.round_events(step) if seat == rules.LEARNER else [])
        assert sorted(moves_of(round_)) == sorted(choices_of(view))
        assert set(distinct_moves(round_)) <= set(moves_of(round_))
        seen = read_position(view)
        for name in (each.name for each in fields(Position)):
            if seat == rules.LEARNER or name not in ("known", "doubts", "surprises"):
                assert getattr(round_, name) == getattr(seen, name), name
        rules.make(round_, move_of(action))
        if after.round > before.round or after.to_move is None:
            assert not round_.playing
            points = [new - old for new, old in zip(after.scores, before.scores, strict=True)]
            assert round_.points[: len(points)] == points
        if after.round > before.round:
            round_ = as_dealt(after, played.events[step + 1])


def test_the_tables_describe_every_turn_and_learning_changes_the_network():
    rng = np.random.default_rng(0)
    learner = Learner(fit.open_tables(2, rng, compiled=False), (8,), fit.OUTPUTS, rng)
    before = learner.layers()[0]
    learner.learn(1, fit.COURSE.rate)
    rows = learner.tables.turns().rows
    assert np.isfinite(rows).all()
    assert not np.array_equal(learner.layers()[0], before)
