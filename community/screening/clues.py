"""What a text must hold for a pattern to match, so that most patterns need not be run.

A clue is one character or two neighbours. They are read from the pattern, so none can go stale.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import add
from re import _parser  # type: ignore[attr-defined]
from typing import Any

Clues = frozenset[str]


@lru_cache(maxsize=8)
def clues_in(text: str) -> Clues:
    return frozenset((*text, *map(add, text, text[1:])))


def needed_by(pattern: str) -> list[Clues]:
    """Any text that matches has a clue from each set. The pattern must not ignore case."""
    return sorted(set(_needed(_parser.parse(pattern))), key=_commonness)[:3]


def _needed(sequence: Any) -> Iterator[Clues]:
    """What isn't understood asks for nothing, so it can only cost time."""
    previous = ""
    for operation, value in sequence:
        kind = str(operation)
        if kind == "LITERAL":
            yield frozenset({previous + chr(value)})
        elif kind == "IN" and all(str(part) == "LITERAL" for part, _ in value):
            yield frozenset(previous + chr(code) for _, code in value)
        elif kind == "BRANCH":
            rarest = [min(_needed(way), key=_commonness, default=Clues()) for way in value[1]]
            if all(rarest):
                yield Clues().union(*rarest)
        elif kind == "SUBPATTERN" or (kind.endswith("_REPEAT") and value[0] > 0):
            yield from _needed(value[-1])
        previous = chr(value) if kind == "LITERAL" else ""


def _commonness(clues: Clues) -> float:
    """Roughly how often a text has one: kana and Latin letters are far commoner than kanji."""
    return sum((20 if max(clue) < "一" else 1) / (1 if len(clue) == 1 else 20) for clue in clues)
