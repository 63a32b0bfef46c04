import os
import subprocess
import sys

import numpy as np
import pytest

from games.cpu.network import Network, load
from games.training.network import Trainable, random_layers, save


def test_hidden_units_are_rectified_and_outputs_are_not():
    network = Network([np.array([[1, -1], [0, 1]]), np.array([[-2], [3], [0.5]])])
    assert network([4]).tolist() == [-7.5]
    assert network([[4], [-1]]).tolist() == [[-7.5], [6.5]]


def test_saved_networks_answer_as_they_did_in_training(tmp_path):
    rng = np.random.default_rng(1)
    trained = {"deep": Trainable(random_layers([5] * 13, rng))}
    trained["flat"] = Trainable(random_layers([5, 2], rng))
    for layer in trained["deep"].layers:
        layer[-1] = rng.random(5)
    save(tmp_path / "weights", {name: each.layers for name, each in trained.items()})
    rows = rng.normal(size=(20, 5))
    for name, each in trained.items():
        assert load(tmp_path / "weights")[name](rows) == pytest.approx(each.forward(rows), abs=0.01)


def test_a_weights_file_cannot_hold_pickled_objects(tmp_path):
    np.savez(tmp_path / "weights.npz", **{"value.0": np.array([{}])})
    with pytest.raises(ValueError, match="allow_pickle"):
        load(tmp_path / "weights.npz")


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(2)
    network = Trainable([rng.normal(size=shape) for shape in ((5, 6), (7, 3), (4, 2))])
    rows, error = rng.normal(size=(8, 4)), rng.normal(size=(8, 2))
    loss = (network.forward(rows) * error).sum()
    at_inputs = network.backward(error, inputs=3)
    for numbers, gradient in zip(
        [rows, *network.layers], [at_inputs, *network.gradients], strict=True
    ):
        for place in np.ndindex(gradient.shape):
            numbers[place] += 1e-6
            slope = ((network.forward(rows) * error).sum() - loss) / 1e-6
            numbers[place] -= 1e-6
            assert gradient[place] == pytest.approx(slope, abs=1e-4)


def test_a_muon_step_is_about_as_long_in_weak_directions_as_in_strong_ones():
    network = Trainable([np.zeros((25, 20))])
    network.gradients[0][:20] = np.diag(np.geomspace(1, 50, 20))
    network.step(rate=1, muon=True)
    assert -network.layers[0][:20] == pytest.approx(np.eye(20), abs=0.35)


def test_numpy_is_imported_only_when_needed_and_starts_no_threads():
    script = (
        "import sys, psutil, games.cpu.registry; print('numpy' in sys.modules);"
        "import numpy; numpy.ones((300, 300)) @ numpy.ones((300, 300));"
        "print(psutil.Process().num_threads())"
    )
    unset = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    printed = subprocess.check_output([sys.executable, "-c", script], env=unset, text=True)
    assert printed.split() == ["False", "1"]
