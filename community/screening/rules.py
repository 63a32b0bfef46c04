"""Rules written as regular expressions.

Every repeat in a rule is bounded or can start in only one place, so time stays linear.
"""

import re
from collections.abc import Iterator

from community.screening.clues import clues_in, needed_by
from community.screening.normalise import View, hiragana
from community.screening.verdict import Hit, Level, Reason

KANJI = "一-鿿々"
# The edges of a Latin word. \b won't do, since it takes Japanese for letters.
START = r"(?<![a-z0-9])"
END = r"(?![a-z0-9])"
# The end of a Japanese clause: no more kana or kanji.
STOP = r"(?![^\W0-9a-zー])"
# One character of the same sentence.
NEAR = r"[^。!?]"
_CONTEXT = 20


def either(words: str) -> str:
    """A group that matches any of the space-separated patterns, in which _ stands for a space."""
    patterns = sorted(words.split(), key=len, reverse=True)
    # The space is escaped so that one such group can be a pattern in another.
    return "(?:" + "|".join(patterns).replace("_", r"\x20") + ")"


def kana_pattern(pattern: str) -> re.Pattern[str]:
    """For a text whose katakana has become hiragana. The pattern may be written in both."""
    return re.compile(hiragana(pattern))


def near(one: str, other: str, reach: int) -> str:
    """Both, in either order, with at most so many characters between them."""
    return f"(?:{one}).{{0,{reach}}}?(?:{other})|(?:{other}).{{0,{reach}}}?(?:{one})"


class Rules:
    """Patterns that share a level and a reason.

    `english` ones match whole words. `only_with` is something that all of them need, and that is
    quicker to look for. `unsure` is a wording that is often innocent: a match that lies wholly
    within it is only flagged.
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
        # Pairs of Latin letters are too common to rule anything out.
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
    """Whether the pattern is found shortly before the place. Its $ matches at the place."""
    return bool(pattern.search(text, max(0, place - reach), place))
