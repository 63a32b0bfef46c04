"""Helpers for writing screening rules as regular expressions.

A rule is for wording that is certain and common. For a text that slips through, add examples to the
model's corpus and not a rule.

To keep matching time linear, every repeat in a rule must be bounded or able to start in only one
place.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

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
_REPORTED = re.compile(
    r".{0,5}?(?:(?:って|とか?|なんて)(?:[聞き]かれ|[言い]われ|[聞き]いてくる|[言い]ってくる)"
    r"|かは(?:[書か]かな|[言い]わな|[教おし]{1,2}えな)|みたいな)"
)


def either(words: str) -> str:
    """A group that matches any of the space-separated patterns, in which _ stands for a space."""
    patterns = sorted(words.split(), key=len, reverse=True)
    # The space is escaped so that one such group can be a pattern in another.
    return "(?:" + "|".join(patterns).replace("_", r"\x20") + ")"


def by_first_letter(patterns: Iterable[str]) -> str:
    """A group that matches any of the patterns, which must each start with a plain letter.

    Those with the same first letter share a branch, so that only a few are tried at each place.
    """
    endings: dict[str, list[str]] = {}
    for pattern in patterns:
        endings.setdefault(pattern[0], []).append(pattern[1:])
    return "(?:" + "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items()) + ")"


def kana_pattern(pattern: str) -> re.Pattern[str]:
    """Compile a pattern for text that has been converted to hiragana. It may use katakana too."""
    return re.compile(hiragana(pattern))


@dataclass(frozen=True)
class Rule:
    """One kind of wording. A test checks that it finds each of its examples."""

    # The name of one that is about a request starts with "asking".
    name: str
    reason: Reason
    # Space-separated pieces of text, with _ for a space. The rule applies only to a text that has
    # one of them, which is far quicker to check than the pattern. With none, it applies to all.
    cues: str
    pattern: str
    examples: tuple[str, ...]
    # Wording that is often innocent. A hit wholly within it is only flagged.
    unsure: str = ""
    level: Level = "refuse"

    def __post_init__(self) -> None:
        ALL_RULES.append(self)

    def hits(self, view: View) -> Iterator[Hit]:
        if not self._cues.search(view.text):
            return
        for found in self._compiled.finditer(view.text):
            doubtful = self._is_unsure(view.text, *found.span()) or self._is_reported(found)
            level = "flag" if doubtful else self.level
            yield Hit(level, self.reason, view.span(*found.span()), self.name)

    @cached_property
    def _cues(self) -> re.Pattern[str]:
        cues = (cue.replace("_", " ") for cue in self.cues.split())
        return kana_pattern("|".join(map(re.escape, cues)))

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return kana_pattern(self.pattern)

    def _is_reported(self, found: re.Match[str]) -> bool:
        """Whether a request is only quoted, as in a warning never to answer it."""
        is_request = self.name.startswith("asking")
        return is_request and bool(_REPORTED.match(found.string, found.end()))

    def _is_unsure(self, text: str, start: int, end: int) -> bool:
        if not self.unsure:
            return False
        nearby = kana_pattern(self.unsure).finditer(text, max(0, start - _CONTEXT), end + _CONTEXT)
        return any(found.start() <= start and end <= found.end() for found in nearby)


ALL_RULES: list[Rule] = []


def hits_of(rules: Iterable[Rule], view: View) -> Iterator[Hit]:
    for rule in rules:
        yield from rule.hits(view)


def whole_words(*patterns: str) -> str:
    """A pattern for any of these English wordings, which matches only from word edge to edge."""
    return f"{START}(?:{'|'.join(patterns)}){END}"


def before(text: str, place: int, pattern: re.Pattern[str], reach: int = 24) -> bool:
    """Whether the pattern matches within `reach` characters before `place`, where `$` matches."""
    return bool(pattern.search(text, max(0, place - reach), place))
