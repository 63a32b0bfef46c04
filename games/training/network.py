"""Trains the networks that games/cpu/network.py runs, for every game.

`Trainable` is one network with backpropagation and the AdamW optimiser. The caller supplies the
gradient of its own loss, and may chain several networks. `save` writes a weights file.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

# Adam's running means give these weights to each new gradient and to its square.
MOMENT_STEP, SQUARE_STEP = 0.1, 0.001
MUON_WIDTH = 16


def random_layers(sizes: Sequence[int], rng: np.random.Generator) -> list[np.ndarray]:
    """Layers to start from. `sizes` counts the inputs, the hidden units and the outputs."""
    layers = []
    for inputs, outputs in pairwise(sizes):
        layer = rng.normal(0, 0.6 / inputs**0.5, (inputs + 1, outputs)).astype(np.float32)
        layer[-1] = 0
        layers.append(layer)
    return layers


def signals_of(layers: Sequence[np.ndarray], rows: np.ndarray) -> list[np.ndarray]:
    """Each layer's inputs and then the outputs, in single precision, which is twice as fast."""
    signals = [rows.astype(layers[0].dtype, copy=False)]
    for layer in layers:
        sums = signals[-1] @ layer[:-1]
        sums += layer[-1]
        signals.append(sums if layer is layers[-1] else np.maximum(sums, 0, out=sums))
    return signals


class Trainable:
    def __init__(self, layers: Sequence[np.ndarray]) -> None:
        self.layers = [layer.astype(np.promote_types(layer.dtype, np.float32)) for layer in layers]
        self.gradients = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0
        self._moments = [np.zeros((2, *layer.shape), layer.dtype) for layer in self.layers]
        self._signals: list[np.ndarray] = []

    def forward(self, rows: np.ndarray) -> np.ndarray:
        *self._signals, outputs = signals_of(self.layers, rows)
        return outputs

    def backward(self, error: np.ndarray, inputs: int = 0) -> np.ndarray:
        """Set `gradients` from the loss's gradient at the outputs of the latest `forward`.

        Return the gradient at the first `inputs` inputs, for a network that feeds this one.
        """
        error = error.astype(self.layers[0].dtype, copy=False)
        ones = np.ones(len(error), error.dtype)
        for depth in reversed(range(len(self.layers))):
            signals, gradient = self._signals[depth], self.gradients[depth]
            gradient[:-1], gradient[-1] = signals.T @ error, ones @ error
            if depth:
                error = np.dot(error, self.layers[depth][:-1].T)
                error *= signals > 0
        return np.asarray(error @ self.layers[0][:inputs].T)

    def step(self, rate: float, decay: float = 0, *, muon: bool = False) -> None:
        """Move the weights against `gradients`, and shrink them by `rate * decay`.

        With `muon`, wide layers take the Muon optimiser's step, which learns from fewer rows.
        """
        self.steps += 1
        unbias = (1 - (1 - SQUARE_STEP) ** self.steps) ** 0.5
        unbias /= 1 - (1 - MOMENT_STEP) ** self.steps
        for layer, gradient, moments in zip(
            self.layers, self.gradients, self._moments, strict=True
        ):
            mean, square = moments
            mean += MOMENT_STEP * (gradient - mean)
            square += SQUARE_STEP * (gradient * gradient - square)
            layer *= 1 - rate * decay
            if muon and min(layer.shape) >= MUON_WIDTH:
                layer -= rate * _muon_step(mean)
            else:
                layer -= rate * unbias * mean / (np.sqrt(square) + 1e-8)
            if self.steps % 100 == 0:
                _flush(layer, moments)


def _muon_step(mean: np.ndarray) -> np.ndarray:
    """The mean gradient with its singular values evened out, by Newton-Schulz iteration.

    The result is scaled to the usual size of Adam's step, so that one rate serves both.
    """
    step = mean / (np.linalg.norm(mean) + 1e-12)
    for _ in range(5):
        gram = step.T @ step
        step = 3.4445 * step + step @ (2.0315 * gram @ gram - 4.775 * gram)
    return np.asarray(0.2 * max(mean.shape) ** 0.5 * step)


def _flush(*arrays: np.ndarray) -> None:
    """A dead unit's numbers decay into subnormal floats, which are very slow, so zero them."""
    for each in arrays:
        each[np.abs(each) < 1e-20] = 0


def save(path: Path, networks: Mapping[str, Sequence[np.ndarray]]) -> None:
    """Write each network's layers under its name, in half precision to keep the file small."""
    arrays: dict[str, Any] = {
        f"{name}.{depth}": layer.astype(np.float16)
        for name, layers in networks.items()
        for depth, layer in enumerate(layers)
    }
    # Given a path rather than a file, numpy would add a suffix of its own.
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)
