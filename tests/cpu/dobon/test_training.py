"""The training's rounds, run as plain Python."""

import numpy as np

from games.cpu.dobon.features import WIDTH
from games.training.dobon import fit
from games.training.dobon.tables import open_tables
from games.training.q_learning import Learner


def test_a_table_goes_on_with_the_move_of_the_best_value():
    tables, followed = open_tables(1, np.random.default_rng(0), compiled=False), 0
    for _ in range(40):
        rows, ended = tables.turns().rows, tables.ended
        assert rows.shape[1] == WIDTH
        assert np.isfinite(rows).all()
        reached = tables.advance(1000 * np.arange(len(rows))).reached
        after_last = reached.rows[reached.starts[-2] :]
        assert tables.ended - ended == (len(after_last) == 0)
        if len(after_last):
            assert np.array_equal(tables.turns().rows, after_last)
            followed += len(rows) > 1
    assert followed > 5


def test_the_same_seed_trains_the_same_network():
    def trained(rate):
        rng = np.random.default_rng(0)
        learner = Learner(open_tables(1, rng, compiled=False), fit.HIDDEN, fit.OUTPUTS, rng)
        learner.learn(1, rate)
        return learner.layers()[0]

    assert np.array_equal(trained(fit.COURSE.rate), trained(fit.COURSE.rate))
    assert not np.array_equal(trained(fit.COURSE.rate), trained(0))
