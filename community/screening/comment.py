"""A text in the forms that the detectors read."""

import re
from bisect import bisect_right
from functools import cached_property

from community.screening import dictionary
from community.screening.dictionary import Word
from community.screening.normalise import View, hiragana
from community.screening.spelling import standard_english, standard_japanese

# Matches repeated spaces, and the repeats of a character beyond the third, unless it could be a
# digit. Keeping three preserves "www", and the cut limits the time a rule can spend on a run.
_EXCESS = re.compile(r"(?<= ) +|(?<=([^0-9〇一二三四五六七八九ごに]))(?<=\1\1\1)\1+")
_JAPANESE_GAP = re.compile(r" (?:(?<=[ぁ-ー一-鿿々] )|(?=[ぁ-ー一-鿿々]))")
_JAPANESE = re.compile(r"[ぁ-ヶ一-鿿]")
_LATIN_WORD = re.compile("[a-z]+")
_CLAUSE = re.compile(r"\w{1,60}\W?|\W{1,60}")
_WORD_OR_MARK = re.compile(r"[^\W_]+|\S")


class Comment:
    """The normalised forms of one comment or name. Each is a `View` of the typed text.

    - `plain` is folded (see `normalise`), with long runs cut and English misspellings corrected.
    - `kana` is `plain` with katakana turned into hiragana.
    - `tight` is `plain` with no spaces next to Japanese, and with Japanese spellings standardised.
    - `tight_kana` is `tight` with katakana turned into hiragana.
    """

    def __init__(self, typed: str, folded: View) -> None:
        self.typed, self.folded = typed, folded
        self.plain = standard_english(folded.without(_EXCESS))
        self.kana = self.plain.respelled(hiragana(self.plain.text))
        # Young children put spaces between words, and people evading the filter put them between
        # letters.
        self.tight = standard_japanese(self.plain.without(_JAPANESE_GAP))
        self.tight_kana = self.tight.respelled(hiragana(self.tight.text))
        self.has_japanese = bool(_JAPANESE.search(self.plain.text))
        self.has_latin = bool(re.search("[a-z]", self.plain.text))
        self._words: dict[int, list[Word]] = {}

    @cached_property
    def cased(self) -> View:
        """`plain`, with the capitals that were typed."""
        if self.typed.islower():
            return self.plain
        return self.plain.respelled(_LATIN_WORD.sub(self._as_cased, self.plain.text))

    def _as_cased(self, word: re.Match[str]) -> str:
        starts = self.plain.starts[word.start() : word.end()]
        if self.typed[starts[0] : starts[-1] + 1].islower():
            return word[0]
        pairs = zip(word[0], starts, strict=True)
        return "".join(char.upper() if self.typed[at].isupper() else char for char, at in pairs)

    @cached_property
    def _clause_edges(self) -> list[int]:
        return [0, *(clause.end() for clause in _CLAUSE.finditer(self.tight.text))]

    def clause_at(self, place: int) -> list[Word]:
        """The words of the clause around a position in `tight`."""
        edges = self._clause_edges
        number = bisect_right(edges, place)
        if not 0 < number < len(edges):
            return []
        if number not in self._words:
            start, end = edges[number - 1], edges[number]
            clause = self.tight.text[start:end]
            split = dictionary.words if _JAPANESE.search(clause) else _other_words
            self._words[number] = split(clause, start)
        return self._words[number]

    @cached_property
    def words(self) -> list[Word]:
        """Every word of `tight`, and every mark between them."""
        return [word for start in self._clause_edges[:-1] for word in self.clause_at(start)]

    def words_around(self, cue: re.Pattern[str]) -> list[Word]:
        """The words of every clause of `tight` in which `cue` matches."""
        edges, text = self._clause_edges, self.tight.text
        numbers = {bisect_right(edges, found.start()) for found in cue.finditer(text)}
        return [word for number in sorted(numbers) for word in self.clause_at(edges[number - 1])]

    def word_ending(self, place: int) -> Word | None:
        return next((word for word in self.clause_at(place - 1) if word.end == place), None)

    def word_typed_at(self, typed_place: int) -> Word | None:
        place = bisect_right(self.tight.starts, typed_place) - 1
        return next((word for word in self.clause_at(place) if word.start == place), None)

    def gap_before(self, place: int) -> bool:
        """Whether a typed character, such as a space, was dropped just before this place."""
        starts, ends = self.tight.starts, self.tight.ends
        return 0 < place < len(starts) and starts[place] > ends[place - 1]


def _other_words(clause: str, offset: int) -> list[Word]:
    """The dictionary is slow, and knows nothing of text that isn't Japanese."""
    return [
        Word(found[0], offset + found.start(), offset + found.end(), frozenset(), found[0])
        for found in _WORD_OR_MARK.finditer(clause)
    ]
