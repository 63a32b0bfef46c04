"""The training's rounds and targets, run as plain Python."""

import numpy as np
import pytest

from games.cpu.dobon.features import WIDTH
from games.training.dobon import fit
from games.training.dobon.tables import Tables


def test_a_target_is_the_best_next_value_or_the_score():
    points, starts = np.array([0.0, -30, 0, 55]), np.array([0, 2, 2, 3, 3])
    assert fit.targets(points, np.array([1.0, 4, -2]), starts).tolist() == [4, -30, -2, 55]


def test_the_error_that_a_turns_moves_share_counts_for_less():
    gradient = fit.weighted(np.array([9.0, 7, 4]), np.array([0, 2, 3]))
    shared = fit.SHARED_WEIGHT
    assert gradient == pytest.approx([8 * shared + 1, 8 * shared - 1, 4 * shared])


def test_a_table_goes_on_with_the_move_of_the_best_value():
    tables, followed = Tables(1, np.random.default_rng(0), compiled=False), 0
    for _ in range(40):
        rows, ended = tables.turns().rows, tables.ended
        assert rows.shape[1] == WIDTH
        assert np.isfinite(rows).all()
        _, reached = tables.advance(1000 * np.arange(len(rows), dtype=np.float32))
        after_last = reached.rows[reached.starts[-2] :]
        assert tables.ended - ended == (len(after_last) == 0)
        if len(after_last):
            assert np.array_equal(tables.turns().rows, after_last)
            followed += len(rows) > 1
    assert followed > 5


def test_the_same_seed_trains_the_same_network():
    def trained(rate):
        rng = np.random.default_rng(0)
        learner = fit.Learner(Tables(1, rng, compiled=False), rng)
        learner.learn(1, rate)
        return learner.layers()[0]

    assert np.array_equal(trained(fit.RATE), trained(fit.RATE))
    assert not np.array_equal(trained(fit.RATE), trained(0))
