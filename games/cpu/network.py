"""Runs the neural networks of every game. games/training/network.py trains and saves them.

A network is a multilayer perceptron: ReLU units in every layer but the last, which is linear. A
weights file holds one or more networks by name. It is a numpy archive with an array `NAME.DEPTH`
for each layer, which has a row of weights for every input and then a row of biases.

Importing this module doesn't import numpy, so a process that runs no network never pays for it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy import ndarray
    from numpy.typing import ArrayLike

# Processors add up in different orders, which changes the last bits of a sum. Rounding to this many
# decimals hides that, so equal moves tie and a seeded match plays the same on every machine.
DECIMALS = 6


class Network:
    def __init__(self, layers: Sequence[ndarray]) -> None:
        # Double precision keeps the differences between machines far below DECIMALS.
        self._layers = [(layer[:-1].astype(float), layer[-1].astype(float)) for layer in layers]

    def __call__(self, inputs: ArrayLike) -> ndarray:
        """The outputs for one row of inputs, or a row of outputs for each of many rows.

        One call with many rows is much faster than a call for each.
        """
        import numpy as np

        *hidden, (last_weights, last_biases) = self._layers
        signals = np.asarray(inputs, float)
        for weights, biases in hidden:
            signals = np.maximum(signals @ weights + biases, 0)
        outputs: ndarray = signals @ last_weights + last_biases
        return outputs.round(DECIMALS)


@cache
def load(path: Path) -> Mapping[str, Network]:
    """The networks in a weights file. The file is read on the first call only."""
    return {name: Network(layers) for name, layers in read_layers(path).items()}


def read_layers(path: Path) -> dict[str, list[ndarray]]:
    import numpy as np

    networks: dict[str, list[ndarray]] = {}
    with np.load(path, allow_pickle=False) as archive:
        # The archive lists each network's layers from first to last.
        for key, layer in archive.items():
            networks.setdefault(key.rpartition(".")[0], []).append(layer)
    return networks
