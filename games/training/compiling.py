"""Compiles a game's rules and features with numba, for training.

The service runs the features as plain Python. Training compiles the same source, so there is no
second copy to keep in step. A round's dataclass becomes a numpy record with the same fields.
"""

import inspect
from dataclasses import fields
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

from games.training import room

# numba is optional and has no complete type annotations, so it is imported by name.
numba, extending = import_module("numba"), import_module("numba.extending")
OPTIONS = {"error_model": "numpy"}


def record_of(cls: type, **arrays: Any) -> np.dtype:
    """The record type of a dataclass. `arrays` gives the type and length of each list in it."""
    return np.dtype([(f.name, arrays.get(f.name, f.type)) for f in fields(cls)], align=True)


def allow(*modules: ModuleType) -> None:
    """Let compiled code call the functions of these modules."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function is not room.copy_round:
                extending.register_jitable(**OPTIONS)(function)


def compiled(function: Any) -> Any:
    return numba.njit(function, **OPTIONS)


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
extending.overload(room.copy_round)(_copy_round)
allow(room)
