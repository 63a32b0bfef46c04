"""Substitutes for the error codes and reasons that an older client doesn't know."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Newer(NamedTuple, Generic[T]):
    # The first API level that knows the new code or reason.
    api_level: int
    # The closest older one, which clients below that level get instead.
    stand_in: T


def known_at(api_level: int, reason: str, newer_reasons: Mapping[str, Newer[str]]) -> str:
    while (newer := newer_reasons.get(reason)) and newer.api_level > api_level:
        reason = newer.stand_in
    return reason
