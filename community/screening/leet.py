"""Digits and symbols typed for letters: sh1t, @dmin."""

import re

from community.screening.normalise import View

_LETTERS = str.maketrans("013457@$!|", "oieastasii")
_WORD = re.compile(r"[a-z0-9@$*]+(?:[!|][a-z0-9@$*]+)*")
# A number or a card with its unit or suit, such as 5s or 4th.
_COUNT = re.compile(r"[0-9]+(?:[a-z]|st|nd|rd|th|am|pm)?|[a-z][0-9]")


def without_leet(view: View) -> View:
    return view.respelled(_WORD.sub(_read, view.text))


def _read(word: re.Match[str]) -> str:
    return word[0] if _COUNT.fullmatch(word[0]) else word[0].translate(_LETTERS)
