"""The trainable form of games/cpu/dobon/network.py: a multilayer perceptron in numpy.

It takes rows of byte features, standardises them, and predicts points. Training minimises the
squared error with AdamW. `layers` folds the standardisation into the weights, so the saved network
takes raw features.
"""

from itertools import pairwise

import numpy as np

# The network's output is in units of this many points.
UNIT = 50
# The weights used for play are an exponential moving average of the trained ones (Polyak
# averaging), which smooths out the noise of single steps. This is the weight of each new step.
AVERAGING = 0.002


class Net:
    def __init__(self, sample: np.ndarray, hidden: tuple[int, ...], rng: np.random.Generator):
        self.mean = sample.mean(0).astype(np.float32)
        self.scale = 1 / np.maximum(sample.std(0), 0.5).astype(np.float32)
        self.weights: list[np.ndarray] = []
        for inputs, outputs in pairwise([sample.shape[1], *hidden, 1]):
            matrix = rng.normal(0, 0.6 / inputs**0.5, (inputs, outputs))
            self.weights += [matrix.astype(np.float32), np.zeros(outputs, np.float32)]
        self.average = [each.copy() for each in self.weights]
        # Adam's running means of each gradient and of its square.
        self.moment = [np.zeros_like(each) for each in self.weights]
        self.square = [np.zeros_like(each) for each in self.weights]
        self.steps = 0

    def layers(self) -> list[tuple[np.ndarray, np.ndarray]]:
        """The averaged matrices and biases, from raw features to points."""
        layers = list(zip(self.average[::2], self.average[1::2], strict=True))
        matrix = layers[0][0] * self.scale[:, None]
        layers[0] = matrix, layers[0][1] - self.mean @ matrix
        layers[-1] = layers[-1][0] * UNIT, layers[-1][1] * UNIT
        return layers

    def evaluate(self, rows: np.ndarray) -> np.ndarray:
        *hidden, (matrix, bias) = self.layers()
        signal = rows.astype(np.float32)
        for weights, offset in hidden:
            signal = np.maximum(signal @ weights + offset, 0)
        return np.asarray(signal @ matrix + bias)[:, 0]

    def learn(self, rows: np.ndarray, targets: np.ndarray, rate: float, decay: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5
        averaging = max(AVERAGING, 5 / (5 + self.steps))
        for place, gradient in enumerate(self._gradients(rows, targets)):
            weights, moment, square = self.weights[place], self.moment[place], self.square[place]
            moment += 0.1 * (gradient - moment)
            square += 0.001 * (gradient * gradient - square)
            weights -= rate * (moment / (np.sqrt(square) + 1e-8) + decay * weights)
            self.average[place] += averaging * (weights - self.average[place])
            if self.steps % 100 == 0:
                # A dead unit's values decay into subnormal floats, which are very slow.
                for each in (weights, moment, square, self.average[place]):
                    each[np.abs(each) < 1e-20] = 0

    def _gradients(self, rows: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
        matrices, biases = self.weights[::2], self.weights[1::2]
        signals = [(rows - self.mean) * self.scale]
        for matrix, bias in zip(matrices[:-1], biases, strict=False):
            signals.append(np.maximum(signals[-1] @ matrix + bias, 0))
        error = (signals[-1] @ matrices[-1] + biases[-1] - targets[:, None] / UNIT) / len(rows)
        gradients: list[np.ndarray] = []
        for depth in reversed(range(len(matrices))):
            gradients = [signals[depth].T @ error, error.sum(0), *gradients]
            if depth:
                error = error @ matrices[depth].T * (signals[depth] > 0)
        return gradients
