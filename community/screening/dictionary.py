"""Wraps SudachiPy, which splits Japanese into words and knows names of people and places."""

import threading
from functools import lru_cache
from typing import Any, NamedTuple

import sudachipy  # type: ignore[import-untyped]

from community.screening.mapped_file import MappedFile

_MOST_RESIDENT = 45_000_000


class Word(NamedTuple):
    text: str
    start: int
    end: int
    # Its parts of speech in UniDic's terms, such as 名詞, 固有名詞, 人名, 姓.
    tags: frozenset[str]


class _Sudachi:
    """One shared tokeniser. It isn't thread-safe, but calls are short, so a lock is enough."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._dictionary = sudachipy.Dictionary(dict="small")
        self._tokenizer = self._dictionary.tokenizer(fields={"pos"})
        self._tags: dict[int, frozenset[str]] = {}

    def words(self, text: str, offset: int) -> list[Word]:
        with self._lock:
            found = [
                Word(each.surface(), offset + each.begin(), offset + each.end(), self._tag(each))
                for each in self._tokenizer.tokenize(text)
            ]
        return [word for word in found if word.start < word.end]

    def tags(self, text: str) -> frozenset[str]:
        with self._lock:
            return frozenset().union(*map(self._tag, self._dictionary.lookup(text)))

    def _tag(self, morpheme: Any) -> frozenset[str]:
        number = morpheme.part_of_speech_id()
        if number not in self._tags:
            self._tags[number] = frozenset(morpheme.part_of_speech()[:4])
        return self._tags[number]


_SUDACHI = _Sudachi()
_FILE = MappedFile("system.dic", _MOST_RESIDENT)


def trim() -> None:
    """Call between texts, to keep most of the dictionary out of resident memory."""
    _FILE.trim()


def words(clause: str, offset: int) -> list[Word]:
    return _SUDACHI.words(clause, offset)


@lru_cache(maxsize=2048)
def tags(text: str) -> frozenset[str]:
    """Every part-of-speech tag that the dictionary has for this spelling, whatever the context."""
    return _SUDACHI.tags(text) if text else frozenset()
