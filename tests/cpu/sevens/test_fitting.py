import numpy as np
import pytest

from games.cpu.sevens import policy
from games.cpu.sevens.players import strong
from games.training.sevens import fit
from games.training.sevens.learner import Learner, Outputs
from tests.cpu.sevens.views import random_turns


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(fit, "ROUNDS", 32)
    monkeypatch.setattr(fit, "MINIBATCH", 64)


def test_the_learners_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    learner, (rounds, _) = Learner(rng), fit.new_rounds(rng)
    steps = fit.play(learner, rounds, rng)
    inputs, choices, _ = next(fit.minibatches(steps, fit.returns(steps, rounds), rng))
    for network in learner.networks.values():
        network.layers = [layer.astype(float) for layer in network.layers]

    def forward():
        return learner.forward(inputs, choices.legal, choices.hidden)

    def loss():
        return sum(map(np.vdot, forward(), error))

    error = Outputs(*(rng.normal(size=output.shape) for output in forward()))
    before = loss()
    learner.backward(error)
    for network in learner.networks.values():
        for layer, gradient in zip(network.layers, network.gradients, strict=True):
            direction = rng.normal(size=layer.shape)
            layer += 1e-8 * direction
            slope = (loss() - before) / 1e-8
            layer -= 1e-8 * direction
            assert (gradient * direction).sum() == pytest.approx(slope, rel=1e-3, abs=1e-3)


def test_training_repeats_and_writes_weights_that_strong_can_play_with(tmp_path, monkeypatch):
    for name in ("first", "second"):
        fit.fit(tmp_path / name, batches=1)
    with np.load(tmp_path / "first") as first, np.load(tmp_path / "second") as second:
        assert all((first[name] == second[name]).all() for name in first)
    monkeypatch.setattr(policy, "WEIGHTS", tmp_path / "first")
    for _, seen in random_turns(1):
        assert strong(seen, None) in seen.legal_actions
