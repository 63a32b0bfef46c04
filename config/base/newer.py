"""What an older client is told in place of a code or a reason that it doesn't know."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Newer(NamedTuple, Generic[T]):
    # The first API level that knows it.
    api_level: int
    # The nearest thing that the levels below know.
    stand_in: T


def known_at(api_level: int, reason: str, newer_reasons: Mapping[str, Newer[str]]) -> str:
    while (newer := newer_reasons.get(reason)) and newer.api_level > api_level:
        reason = newer.stand_in
    return reason
