"""Undoes leetspeak, where digits and symbols stand for letters, as in sh1t or @dmin."""

import re

from community.screening.normalise import View

_LETTERS = str.maketrans("013457@$!|", "oieastasii")
_WORD = re.compile(r"[a-z0-9@$*]+(?:[!|][a-z0-9@$*]+)*")
# A number with a unit, or a card with its suit, such as 4th or 5s. These are left as they are.
_COUNT = re.compile(r"[0-9]+(?:[a-z]|st|nd|rd|th|am|pm)?|[a-z][0-9]")
_AT_THE_EDGE = re.compile(r"(?<=[a-z]{2})[0-9]+(?![a-z0-9])|(?<![a-z0-9])[0-9]+(?=[a-z]{3})")


def without_leet(view: View) -> View:
    return view.respelled(_WORD.sub(_read, view.text))


def readings(view: View) -> list[View]:
    """Digits at the edge of a word may be letters, as in 1diot, or only padding, as in idiot1."""
    unpadded = view.without(_AT_THE_EDGE)
    return [without_leet(each) for each in ([view] if unpadded is view else [view, unpadded])]


def _read(word: re.Match[str]) -> str:
    return word[0] if _COUNT.fullmatch(word[0]) else word[0].translate(_LETTERS)
