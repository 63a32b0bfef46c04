"""Finding stored text whatever its width, letter case or kana, as the filter would read it.

The rows are not folded. Instead, each character of the query becomes a class of every character
that folds to it, in a regular expression that Python and PostgreSQL both understand. So there is no
second copy of a text to keep current or to erase.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import chain
from operator import or_
from typing import Any

from django.db.models import BooleanField, Func, Q

from community.screening import phrase_key
from community.screening.normalise import folded, hiragana

# Outside these ranges, characters fold to themselves or to nothing, except in a few rare scripts.
_FOLDING = (
    range(0x20, 0x3400),
    range(0xA640, 0xAC00),
    range(0xF900, 0x10000),
    range(0x10780, 0x107C0),
    range(0x1D400, 0x1D800),
    range(0x1DF00, 0x1E070),
    range(0x1F100, 0x1F300),
    range(0x1FBF0, 0x1FC00),
    range(0x2F800, 0x2FA20),
)
_VOICING_MARKS = {"\u3099": "\u3099゛ﾞ", "\u309a": "\u309a゜ﾟ"}
_INVISIBLE = (
    "[\xad\u0300-\u036f\u115f\u1160\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0]*"
)
# The filter never skips one of these between the characters of a phrase.
_LETTERS = "0-9A-Za-zぁ-ゖァ-ヺ一-鿕"


def has_word(field: str, word: str) -> Q:
    """The rows whose field has the word, in any spelling."""
    return _quick_check(field, word) & Q(_Fits(field, "word", word))


def may_have_phrase(field: str, phrase: str) -> Q:
    """Every row in which the filter finds the phrase, and a few more. Use `contains_phrase`."""
    return Q(_Fits(field, "phrase", phrase))


def fold(text: str) -> str:
    return hiragana(folded(text))


def add_sqlite_function(connection: Any, **_: Any) -> None:
    """Connect this to the `connection_created` signal."""
    if connection.vendor == "sqlite":
        connection.connection.create_function("tefuda_fits", 3, _fits, deterministic=True)


class _Fits(Func):
    """SQLite's own REGEXP copies the pattern for every row, and these patterns are long."""

    output_field = BooleanField()

    def __init__(self, field: str, kind: str, typed: str) -> None:
        super().__init__(field)
        self.kind, self.typed = kind, typed

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, _ = compiler.compile(self.get_source_expressions()[0])
        return f"{column} ~ %s", [_pattern(self.kind, self.typed).pattern]

    def as_sqlite(self, compiler: Any, connection: Any, **_: Any) -> tuple[str, list[Any]]:
        column, _params = compiler.compile(self.get_source_expressions()[0])
        return f"tefuda_fits({column}, %s, %s)", [self.kind, self.typed]


def _quick_check(field: str, word: str) -> Q:
    """SQLite calls Python to try a pattern, so a plain LIKE for one character goes first."""
    choices = [_spellings(char) for char in fold(word) if _unvoiced(char) == char]
    fewest = min(choices, key=len, default="")
    if len(fewest) > 4 or set(fewest).isdisjoint(word):
        return Q()
    return reduce(or_, (Q(**{f"{field}__contains": char}) for char in fewest), Q())


def _fits(text: str, kind: str, typed: str) -> bool:
    return _pattern(kind, typed).search(text) is not None


@lru_cache(maxsize=256)
def _pattern(kind: str, typed: str) -> re.Pattern[str]:
    return re.compile(_word_pattern(typed) if kind == "word" else _phrase_pattern(typed))


def _word_pattern(word: str) -> str:
    plain = fold(word)
    if not plain:
        return re.escape(word)
    pattern = _INVISIBLE.join(map(_any_spelling, plain))
    if fold(plain[-1] + "\u3099") != plain[-1]:
        # In half width, ｶﾞ starts with ｶ, and is still another letter.
        pattern += f"(?!{_one_of(''.join(_VOICING_MARKS.values()))})"
    # A word must always find itself, even one with a ligature such as ㍉ or a control character.
    return pattern if re.search(pattern, word) else f"{pattern}|{re.escape(word)}"


def _phrase_pattern(phrase: str) -> str:
    classes = [_spellings(char) + _spellings(_unvoiced(char)) for char in phrase_key(phrase)]
    first, *rest = ("".join(sorted(set(chars))) for chars in classes)
    # A gap can't hold the character that ends it, so a search never backtracks far.
    later = "".join(f"[^{_LETTERS}{re.escape(chars)}]*{_one_of(chars)}" for chars in rest)
    letters = set("".join(classes))
    ligatures = [
        chars for plain, chars in _unfolded().items() if len(plain) > 1 and letters & set(plain)
    ]
    return _one_of(first) + later + (f"|{_one_of(''.join(ligatures))}" if ligatures else "")


def _any_spelling(char: str) -> str:
    whole = _one_of(_spellings(char))
    if marks := _VOICING_MARKS.get(unicodedata.normalize("NFD", char)[1:]):
        return f"(?:{whole}|{_one_of(_spellings(_unvoiced(char)))}{_one_of(marks)})"
    return whole


def _unvoiced(char: str) -> str:
    parts = unicodedata.normalize("NFD", char)
    return fold(parts[0]) if parts[1:] in _VOICING_MARKS else char


def _spellings(char: str) -> str:
    return _unfolded().get(char, char)


def _one_of(chars: Iterable[str]) -> str:
    return f"[{re.escape(''.join(chars))}]"


@cache
def _unfolded() -> dict[str, str]:
    """For each folded text that has other spellings, the characters that fold to it."""
    spellings: dict[str, set[str]] = defaultdict(set)
    for char in map(chr, chain(*_FOLDING)):
        if (plain := fold(char)) not in (char, ""):
            spellings[plain] |= {char, plain} if len(plain) == 1 else {char}
    return {plain: "".join(sorted(chars)) for plain, chars in spellings.items()}
