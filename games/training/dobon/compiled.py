"""Compiles `rounds`, and the player's own rules and features under it, with numba.

The service runs those modules as plain Python. Training compiles the same source, so there is no
second copy to keep in step. A `Round` becomes a numpy record with the same fields.
"""

import inspect
from dataclasses import fields
from importlib import import_module
from typing import Any

import numpy as np

from games.cpu.dobon import bits, features, odds, opponent, outlook, playout, reading, replies
from games.training.dobon import rounds, trial

# numba is optional and has no complete type annotations, so it is imported by name.
numba, extending = import_module("numba"), import_module("numba.extending")
MODULES = (bits, reading, playout, opponent, odds, replies, outlook, features, rounds, trial)
OPTIONS = {"error_model": "numpy"}


def _record(cls: type, **arrays: Any) -> np.dtype:
    return np.dtype([(f.name, arrays.get(f.name, f.type)) for f in fields(cls)], align=True)


READING = _record(reading.Reading, can=(int, reading.PLACES), likely=(int, reading.PLACES))
ROUND = _record(
    playout.Round,
    hands=(int, rounds.MOST_SEATS),
    readings=(READING, rounds.MOST_SEATS),
    order=(int, 52),
)


def blank_rounds(count: int) -> Any:
    return np.zeros(count, ROUND)


def _count_ones(context: Any, number: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


def _bit_count(number: Any) -> Any:
    def bit_count(number: Any) -> Any:
        return _ones(number)

    return bit_count


def _bit_length(number: Any) -> Any:
    def bit_length(number: Any) -> Any:
        for shift in (1, 2, 4, 8, 16, 32):
            number |= number >> shift
        return _ones(number)

    return bit_length


def _copy_round(rounds: Any, source: Any, target: Any) -> Any:
    def copy_round(rounds: Any, source: Any, target: Any) -> Any:
        rounds[target] = rounds[source]

    return copy_round


_ones = extending.intrinsic(_count_ones)
extending.overload_method(numba.types.Integer, "bit_count")(_bit_count)
extending.overload_method(numba.types.Integer, "bit_length")(_bit_length)
extending.overload(rounds.copy_round)(_copy_round)
for _module in MODULES:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__ and _function is not rounds.copy_round:
            extending.register_jitable(**OPTIONS)(_function)

open_tables = numba.njit(rounds.open_tables, **OPTIONS)
advance = numba.njit(rounds.advance, **OPTIONS)
play_trial = numba.njit(trial.play, **OPTIONS)
