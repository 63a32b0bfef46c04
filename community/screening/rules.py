"""Helpers for writing screening rules as regular expressions.

To keep matching time linear, every repeat in a rule must be bounded or able to start in only one
place.
"""

import re
from collections.abc import Iterator

from community.screening.clues import clues_in, needed_by
from community.screening.normalise import View, hiragana
from community.screening.verdict import Hit, Level, Reason

KANJI = "一-鿿々"
# The edges of a Latin word. \b won't do, because it counts Japanese characters as letters.
START = r"(?<![a-z0-9])"
END = r"(?![a-z0-9])"
# The end of a Japanese clause: no kana or kanji comes next.
STOP = r"(?![^\W0-9a-zー])"
# Any character that doesn't end the sentence.
NEAR = r"[^。!?]"
_CONTEXT = 20


def either(words: str) -> str:
    """A group that matches any of the space-separated patterns, in which _ stands for a space."""
    patterns = sorted(words.split(), key=len, reverse=True)
    # The space is escaped so that one such group can be a pattern in another.
    return "(?:" + "|".join(patterns).replace("_", r"\x20") + ")"


def kana_pattern(pattern: str) -> re.Pattern[str]:
    """Compile a pattern for text that has been converted to hiragana. It may use katakana too."""
    return re.compile(hiragana(pattern))


def near(one: str, other: str, reach: int) -> str:
    """A pattern for both, in either order, with at most `reach` characters between them."""
    return f"(?:{one}).{{0,{reach}}}?(?:{other})|(?:{other}).{{0,{reach}}}?(?:{one})"


class Rules:
    """A group of patterns that share a level and a reason.

    - With `english`, the patterns match only whole words.
    - `only_with` is a cheap pattern that is tried first. If it isn't found, the group is skipped.
    - `unsure` matches wording that is often innocent. A hit wholly within it is only flagged.
    """

    def __init__(
        self,
        level: Level,
        reason: Reason,
        *patterns: str,
        english: bool = False,
        only_with: str = "",
        unsure: str = "(?!)",
    ) -> None:
        self._unsure = kana_pattern(unsure)
        self._needed = kana_pattern(only_with)
        self._level, self._reason = level, reason
        joined = "|".join(patterns)
        sources = [f"{START}(?:{joined}){END}"] if english else patterns
        # English patterns skip the prefilter: pairs of Latin letters are too common to rule
        # anything out.
        self._patterns = [
            (kana_pattern(source), [] if english else needed_by(hiragana(source)))
            for source in sources
        ]

    def hits(self, view: View) -> Iterator[Hit]:
        if not self._needed.search(view.text):
            return
        clues = clues_in(view.text)
        for pattern, needed in self._patterns:
            if any(map(clues.isdisjoint, needed)):
                continue
            for found in pattern.finditer(view.text):
                level = "flag" if self._is_unsure(view.text, *found.span()) else self._level
                yield Hit(level, self._reason, view.span(*found.span()))

    def _is_unsure(self, text: str, start: int, end: int) -> bool:
        nearby = self._unsure.finditer(text, max(0, start - _CONTEXT), end + _CONTEXT)
        return any(found.start() <= start and end <= found.end() for found in nearby)


def before(text: str, place: int, pattern: re.Pattern[str], reach: int = 24) -> bool:
    """Whether the pattern matches within `reach` characters before `place`, where `$` matches."""
    return bool(pattern.search(text, max(0, place - reach), place))
