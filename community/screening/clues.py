"""A prefilter for regular expressions, so that most patterns need not be run on most texts.

A clue is a single character or a pair of adjacent ones (a unigram or bigram). If a text lacks the
clues that a pattern requires, the pattern can't match. The clues are derived by parsing the
pattern, so they can't get out of date.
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
    """Return up to three sets of clues, rarest first. A matching text has a clue from each set.

    The pattern must be case-sensitive.
    """
    return sorted(set(_needed(_parser.parse(pattern))), key=_commonness)[:3]


def _needed(sequence: Any) -> Iterator[Clues]:
    """Yield the sets of clues that a parsed pattern requires.

    Syntax that isn't handled here requires nothing. That may cost time, but never loses a match.
    """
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
    """Estimate how often a text has one of the clues. Kana and Latin are commoner than kanji."""
    return sum((20 if max(clue) < "一" else 1) / (1 if len(clue) == 1 else 20) for clue in clues)
