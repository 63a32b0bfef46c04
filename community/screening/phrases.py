"""The moderators' phrases, found whatever their width, case, kana, spacing or punctuation."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from community.screening.normalise import View, folded, folded_view, hiragana
from community.screening.verdict import Hit, Level, Reason, Span

_EMOJI = "\U0001f300-\U0001f3fa\U0001f400-\U0001faff"  # Skin tones are left out.
_NOISE = re.compile(rf"(?:[^\w{_EMOJI}]|_)+")
# Long vowel marks and emoji. A phrase may contain them, but adding them to a text doesn't hide a
# phrase: ばーか still matches ばか.
_PADDING = re.compile(f"[ー{_EMOJI}]+")
# A longer phrase, or one with kanji, hardly ever turns up by accident.
_SHORT_KANA = re.compile("[ぁ-ゖー]{1,4}")
_CONTEXT = 8
_INFLECTING = frozenset({"動詞", "形容詞", "助動詞"})


def phrase_key(phrase: str) -> str:
    """Normalise a phrase for comparison. The key is empty if the phrase has nothing to match."""
    return _NOISE.sub("", hiragana(folded(phrase)))


def contains_phrase(text: str, phrase: str) -> bool:
    key, letters = phrase_key(phrase), phrase_key(text)
    if not key or (key not in letters and key not in _PADDING.sub("", letters)):
        return False
    return any(_Finder([key]).find_as_words(folded_view(text)))


class _Finder:
    """Finds many keys in a text at once.

    Keys are indexed by their first two characters, so the time hardly depends on their number.
    """

    def __init__(self, keys: Iterable[str]) -> None:
        self.keys = frozenset(keys) - {""}
        lengths: dict[str, set[int]] = {}
        for key in self.keys:
            lengths.setdefault(key[:2], set()).add(len(key))
        self._lengths = {head: sorted(found) for head, found in lengths.items()}

    def find(self, plain: View) -> Iterator[tuple[str, Span]]:
        if not self.keys:
            return
        letters = plain.respelled(hiragana(plain.text)).without(_NOISE)
        bare = letters.without(_PADDING)
        inside = _inside_words(plain)
        for view in (letters,) if bare is letters else (letters, bare):
            for key, span in self._occurrences(view):
                if inside.isdisjoint(span):
                    yield key, span

    def find_as_words(self, plain: View) -> Iterator[tuple[str, Span]]:
        """As `find`, without the short matches in kana that are pieces of other words."""
        for key, span in self.find(plain):
            if not (_SHORT_KANA.fullmatch(key) and _cuts_a_word(plain, span)):
                yield key, span

    def _occurrences(self, view: View) -> Iterator[tuple[str, Span]]:
        text = view.text
        for start, char in enumerate(text):
            if char in self.keys:
                yield char, view.span(start, start + 1)
            for length in self._lengths.get(text[start : start + 2], ()):
                if start + length <= len(text) and text[start : start + length] in self.keys:
                    yield text[start : start + length], view.span(start, start + length)


def _inside_words(plain: View) -> set[int]:
    """The positions inside Latin words and numbers.

    A phrase may not start or end at one, so "ass" doesn't match in "class".
    """
    return {
        place
        for word in re.finditer(r"[a-z]{2,}|[0-9]{2,}", plain.text)
        for place in range(plain.starts[word.start()] + 1, plain.ends[word.end() - 1])
    }


def _cuts_a_word(plain: View, span: Span) -> bool:
    """Whether an edge lies inside a word that the dictionary knows, as with ザコ in ピザコーナー.

    A phrase may still be the stem of a word that inflects, as うざ is of うざい.
    """
    # It is imported on first use, so that a process which screens nothing never loads it.
    from community.screening import dictionary

    start, end = plain.places(span)
    first = max(0, start - _CONTEXT)
    for word in dictionary.words(plain.text[first : end + _CONTEXT], first):
        cut_at_end = word.start < end < word.end and word.tags.isdisjoint(_INFLECTING)
        if word.lemma and (word.start < start < word.end or cut_at_end):
            return True
        if word.start < start and end < word.end:
            # It takes any run of katakana for one unknown word, so the two sides are looked up.
            sides = (
                [plain.text[word.start : cut] for cut in range(start + 1, end)],
                [plain.text[cut : word.end] for cut in range(start + 1, end)],
            )
            return all(any(map(dictionary.tags, side)) for side in sides)
    return False


class Phrases:
    """The refused, suspect and allowed phrases. It is never changed, so threads may share it."""

    def __init__(
        self,
        refused: Mapping[str, Reason],
        suspect: Mapping[str, Reason],
        allowed: Collection[str],
    ) -> None:
        self._rulings: dict[str, tuple[Level, Reason]] = {}
        for phrase, reason in suspect.items():
            self._rulings[phrase_key(phrase)] = ("flag", reason)
        for phrase, reason in refused.items():
            self._rulings[phrase_key(phrase)] = ("refuse", reason)
        self._listed = _Finder(self._rulings)
        self._allowed = _Finder(map(phrase_key, allowed))

    def hits(self, plain: View) -> Iterator[Hit]:
        for key, span in self._listed.find_as_words(plain):
            yield Hit(*self._rulings[key], span)

    def allowed_in(self, plain: View) -> list[Span]:
        return [span for _, span in self._allowed.find(plain)]

    def without_allowed(self, hits: Iterable[Hit], typed: str, plain: View) -> Iterator[Hit]:
        """Drop the hits that lie wholly within allowed phrases.

        A hit that only overlaps one is kept, so an allowed phrase can't shield the text around it.
        """
        covered: set[int] | None = None
        for hit in hits:
            if covered is None:
                covered = {i for span in self.allowed_in(plain) for i in range(*span)}
            if not self._allowed.keys or not self._allows(hit.span, typed, covered):
                yield hit

    def _allows(self, span: Span, typed: str, covered: set[int]) -> bool:
        if phrase_key(typed[slice(*span)]) in self._allowed.keys:
            return True
        letters = [place for place in range(*span) if phrase_key(typed[place])]
        return bool(letters) and covered.issuperset(letters)


NO_PHRASES = Phrases({}, {}, ())
