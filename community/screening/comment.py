"""A text in the forms that the detectors read."""

import re
from functools import cached_property

from community.screening import dictionary
from community.screening.normalise import View, hiragana

# A run is cut to three, which keeps www and bounds what any rule can spend on it.
_EXCESS = re.compile(r"(?<= ) +|(?<=([^0-9〇]))(?<=\1\1\1)\1+")
_JAPANESE_GAP = re.compile(r"(?<=[ぁ-ー一-鿿々]) | (?=[ぁ-ー一-鿿々])")
_JAPANESE = re.compile(r"[ぁ-ヶ一-鿿]")


class Comment:
    def __init__(self, typed: str, folded: View) -> None:
        self.typed = typed
        self.plain = folded.without(_EXCESS)
        self.kana = self.plain.respelled(hiragana(self.plain.text))
        # Young children put spaces between words, and evaders between letters.
        self.tight = self.plain.without(_JAPANESE_GAP)
        self.tight_kana = self.tight.respelled(hiragana(self.tight.text))
        self.has_japanese = bool(_JAPANESE.search(self.plain.text))
        self.has_latin = bool(re.search("[a-z]", self.plain.text))

    @cached_property
    def cased(self) -> View:
        """`plain`, with the capitals that were typed."""
        pairs = zip(self.plain.text, self.plain.starts, strict=True)
        chars = (c.upper() if c.isascii() and self.typed[at].isupper() else c for c, at in pairs)
        return self.plain.respelled("".join(chars))

    @cached_property
    def words(self) -> list[dictionary.Word]:
        """The words of `tight`."""
        return dictionary.words(self.tight.text) if self.has_japanese else []

    @cached_property
    def word_ending(self) -> dict[int, dictionary.Word]:
        return {word.end: word for word in self.words}

    @cached_property
    def word_typed_at(self) -> dict[int, dictionary.Word]:
        return {self.tight.starts[word.start]: word for word in self.words}

    def gap_before(self, place: int) -> bool:
        """Whether something was left out of `tight` before this place."""
        starts, ends = self.tight.starts, self.tight.ends
        return 0 < place < len(starts) and starts[place] > ends[place - 1]
