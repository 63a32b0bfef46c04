"""The value network: it turns a move's features into the points to expect from the round.

It is a multilayer perceptron with ReLU units. `weights.json` holds a list of layers, each with a
row of weights for every input and then a row of biases. games/training/dobon/fit.py writes it.

The arithmetic is fixed-point, so every machine gives the same answer. For speed, all the weights
that leave one input are packed into one long integer, in lanes of 32 bits (SIMD within a register).
One multiplication then applies that input to the whole layer.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct

WEIGHTS = Path(__file__).with_name("weights.json")
# Activations are fixed-point numbers with this many bits after the point.
SHIFT = 9
# This offset keeps every sum positive, so that a negative one can't borrow from the next lane.
_ZERO = 1 << 31


class _Layer:
    def __init__(self, rows: list[list[int]]) -> None:
        *weights, biases = rows
        self.weights = [_pack(row) for row in weights]
        self.start = _pack([_ZERO + bias for bias in biases])
        self.format = Struct(f"<{len(biases)}I")

    def sums(self, signals: Sequence[int]) -> tuple[int, ...]:
        products = map(mul, filter(None, signals), compress(self.weights, signals))
        return self.format.unpack(sum(products, self.start).to_bytes(self.format.size, "little"))


def _pack(numbers: list[int]) -> int:
    return sum(number << 32 * place for place, number in enumerate(numbers))


@cache
def _layers() -> list[_Layer]:
    return [_Layer(rows) for rows in json.loads(WEIGHTS.read_text())]


def value(features: bytes) -> float:
    *hidden, last = _layers()
    signals: Sequence[int] = features
    for layer in hidden:
        signals = [total - _ZERO >> SHIFT if total > _ZERO else 0 for total in layer.sums(signals)]
    return (last.sums(signals)[0] - _ZERO) / (1 << 2 * SHIFT)
