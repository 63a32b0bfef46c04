"""A text in the forms that the detectors read."""

import re
from bisect import bisect_right
from functools import cached_property

from community.screening import dictionary
from community.screening.dictionary import Word
from community.screening.normalise import View, hiragana
from community.screening.spelling import standard_english, standard_japanese

# A run, except of digits, is cut to three. That keeps www and bounds what a rule can spend on it.
_EXCESS = re.compile(r"(?<= ) +|(?<=([^0-9〇一二三四五六七八九ごに]))(?<=\1\1\1)\1+")
_JAPANESE_GAP = re.compile(r"(?<=[ぁ-ー一-鿿々]) | (?=[ぁ-ー一-鿿々])")
_JAPANESE = re.compile(r"[ぁ-ヶ一-鿿]")
_CLAUSE = re.compile(r"\w{1,60}\W?|\W{1,60}")


class Comment:
    def __init__(self, typed: str, folded: View) -> None:
        self.typed = typed
        self.plain = standard_english(folded.without(_EXCESS))
        self.kana = self.plain.respelled(hiragana(self.plain.text))
        # Young children put spaces between words, and evaders between letters.
        self.tight = standard_japanese(self.plain.without(_JAPANESE_GAP))
        self.tight_kana = self.tight.respelled(hiragana(self.tight.text))
        self.has_japanese = bool(_JAPANESE.search(self.plain.text))
        self.has_latin = bool(re.search("[a-z]", self.plain.text))
        self._words: dict[int, list[Word]] = {}

    @cached_property
    def cased(self) -> View:
        """`plain`, with the capitals that were typed."""
        if not any(map(str.isupper, self.typed)):
            return self.plain
        pairs = zip(self.plain.text, self.plain.starts, strict=True)
        chars = (c.upper() if c.isascii() and self.typed[at].isupper() else c for c, at in pairs)
        return self.plain.respelled("".join(chars))

    @cached_property
    def _clause_edges(self) -> list[int]:
        return [0, *(clause.end() for clause in _CLAUSE.finditer(self.tight.text))]

    def clause_at(self, place: int) -> list[Word]:
        """The words around a place in `tight`. The dictionary is slow, so it reads only these."""
        edges = self._clause_edges
        number = bisect_right(edges, place)
        if not 0 < number < len(edges):
            return []
        if number not in self._words:
            start, end = edges[number - 1], edges[number]
            self._words[number] = dictionary.words(self.tight.text[start:end], start)
        return self._words[number]

    def words_around(self, cue: re.Pattern[str]) -> list[Word]:
        """The words of each clause of `tight` that has the cue."""
        edges, text = self._clause_edges, self.tight.text
        numbers = {bisect_right(edges, found.start()) for found in cue.finditer(text)}
        return [word for number in sorted(numbers) for word in self.clause_at(edges[number - 1])]

    def word_ending(self, place: int) -> Word | None:
        return next((word for word in self.clause_at(place - 1) if word.end == place), None)

    def word_typed_at(self, typed_place: int) -> Word | None:
        place = bisect_right(self.tight.starts, typed_place) - 1
        return next((word for word in self.clause_at(place) if word.start == place), None)

    def gap_before(self, place: int) -> bool:
        """Whether something was left out of `tight` before this place."""
        starts, ends = self.tight.starts, self.tight.ends
        return 0 < place < len(starts) and starts[place] > ends[place - 1]
