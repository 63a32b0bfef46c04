"""Folds the many ways to type a character into one, and tracks where each was in the typed text."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from community.screening.verdict import Span

_VOICING = "\u3099\u309a"
_VOICED = re.compile(f"(.?)[{_VOICING}]+")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
# Look-alikes are mapped by shape, not by sound as in transliteration: a Cyrillic р stands for p.
_SPECIAL = {
    **dict(zip("авекмнорстухіјѕαβεικνορτυχ", "abekmhopctyxijsabeikvoptux", strict=True)),
    **dict.fromkeys("‐‑‒–—―−─━➖", "-"),
    **dict.fromkeys("‘’`ʼ", "'"),
    **dict(zip("゛゜〜…‥", _VOICING + "~……", strict=True)),
}
_LATIN_NAMES = ("LATIN", "REGIONAL INDICATOR", "CIRCLED DIGIT", "CIRCLED SANS-SERIF DIGIT")
_LONGEST_EXPANSION = 4
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヴ") + 1)}


class View(NamedTuple):
    """A normalised form of a text, with each character's start and end in the text as typed."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        return self.starts[start], self.ends[end - 1]

    def places(self, typed: Span) -> tuple[int, int]:
        """The opposite of `span`: where a piece of the typed text starts and ends in this view."""
        return bisect_left(self.starts, typed[0]), bisect_left(self.starts, typed[1])

    def respelled(self, text: str) -> "View":
        """A view with the same positions and new text, which must have the same length."""
        return View(text, self.starts, self.ends)

    def without(self, pattern: re.Pattern[str]) -> "View":
        edges = [0, *(edge for found in pattern.finditer(self.text) for edge in found.span())]
        if len(edges) == 1:
            return self
        parts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        for start, end in zip(edges[::2], [*edges[1::2], len(self.text)], strict=True):
            parts.append(self.text[start:end])
            starts += self.starts[start:end]
            ends += self.ends[start:end]
        return View("".join(parts), starts, ends)


def folded(typed: str) -> str:
    """Fold to lower case and normal width, with no accents, look-alikes or invisible characters."""
    return _VOICED.sub(lambda found: _voiced(found[0]), "".join(map(_fold, typed)))


def folded_view(typed: str) -> View:
    """The same text as `folded`, in a View that maps it back to the typed text."""
    pieces = list(map(_fold, typed))
    text = "".join(pieces)
    if len(text) == len(typed) and all(pieces) and not any(mark in text for mark in _VOICING):
        return View(text, range(len(text)), range(1, len(text) + 1))
    chars: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for place, piece in enumerate(pieces):
        for char in piece:
            if char not in _VOICING:
                chars.append(char)
                starts.append(place)
                ends.append(place + 1)
            elif chars:
                chars[-1], ends[-1] = _voiced(chars[-1] + char), place + 1
    return View("".join(chars), starts, ends)


def hiragana(text: str) -> str:
    return text.translate(_HIRAGANA)


def _voiced(marked: str) -> str:
    """Combine a kana and its voicing mark into one character. A mark that can't join is dropped."""
    return unicodedata.normalize("NFC", marked)[:1].strip(_VOICING)


@lru_cache(maxsize=8192)
def _fold(char: str) -> str:
    if char in _SPECIAL:
        return _SPECIAL[char]
    if char.isspace():
        return " "
    if char in _BLANK_LETTERS or unicodedata.category(char) in ("Cc", "Cf", "Cs"):
        return ""
    plain = unicodedata.normalize("NFKC", char).lower()
    return "".join(map(_plain, plain)) if len(plain) <= _LONGEST_EXPANSION else char


def _plain(char: str) -> str:
    if char.isascii() or char in _VOICING:
        return char
    if char in _SPECIAL:
        return _SPECIAL[char]
    if unicodedata.category(char) in ("Mn", "Me"):
        return ""
    name = unicodedata.name(char, "")
    return anyascii(char).lower() if any(part in name for part in _LATIN_NAMES) else char
