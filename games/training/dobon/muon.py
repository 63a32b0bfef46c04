"""The Muon optimiser: momentum, with each layer's step made orthogonal.

An orthogonal step moves as far in a layer's rare directions as in its common ones. That suits
features that overlap as much as Dobon's do. Unlike the `muon` step of `Trainable`, this one takes
in the last layer too, and has more momentum. The saved weights were trained with it.
"""

import numpy as np

from games.training.network import Trainable

MOMENTUM = 0.95
# This makes a step about as long as one of AdamW's at the same rate.
STEP_SIZE = 0.2


class Muon:
    def __init__(self, network: Trainable) -> None:
        self._network = network
        self._means = [np.zeros_like(layer) for layer in network.layers]

    def step(self, rate: float, decay: float) -> None:
        layers, gradients = self._network.layers, self._network.gradients
        for layer, gradient, mean in zip(layers, gradients, self._means, strict=True):
            mean += (1 - MOMENTUM) * (gradient - mean)
            # A dead unit's numbers would decay into subnormal floats, which are very slow.
            mean[np.abs(mean) < 1e-12] = 0
            layer *= 1 - rate * decay
            layer -= rate * STEP_SIZE * len(layer) ** 0.5 * orthogonal(mean)


def orthogonal(matrix: np.ndarray) -> np.ndarray:
    """Bring a tall matrix's singular values close to 1, by Newton-Schulz iteration."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return np.asarray(matrix)
