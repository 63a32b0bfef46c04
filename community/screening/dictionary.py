"""Wraps SudachiPy, which splits Japanese into words and knows names of people and places."""

import threading
from functools import lru_cache
from typing import Any, NamedTuple

import sudachipy  # type: ignore[import-untyped]

_MOST_DESCRIBED = 20_000


class Word(NamedTuple):
    text: str
    start: int
    end: int
    # Its parts of speech in UniDic's terms, such as 名詞, 固有名詞, 人名, 姓.
    tags: frozenset[str]
    # Its standard spelling, such as 教える for おしえ. Empty if the dictionary doesn't know it.
    lemma: str


class _Sudachi:
    """One shared tokeniser. It isn't thread-safe, but calls are short, so a lock is enough."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._dictionary = sudachipy.Dictionary(dict="small")
        self._tokenizer = self._dictionary.tokenizer(fields={"pos", "normalized_form"})
        # Filling one list again and again saves a fifth of the tokeniser's time.
        self._morphemes = self._tokenizer.tokenize("")
        self._tags: dict[int, frozenset[str]] = {}
        # The tags and lemmas of recent words, by their ids in the dictionary.
        self._described: dict[int, tuple[frozenset[str], str]] = {}

    def words(self, text: str, offset: int) -> list[Word]:
        words, start = [], 0
        with self._lock:
            for each in self._tokenizer.tokenize(text, out=self._morphemes):
                if (end := each.end()) > start:
                    tags, lemma = self._described.get(each.word_id()) or self._describe(each)
                    words.append(Word(text[start:end], offset + start, offset + end, tags, lemma))
                    start = end
        return words

    def _describe(self, morpheme: Any) -> tuple[frozenset[str], str]:
        if morpheme.is_oov():
            return self._tag(morpheme), ""
        if len(self._described) >= _MOST_DESCRIBED:
            self._described.clear()
        described = self._tag(morpheme), morpheme.normalized_form()
        self._described[morpheme.word_id()] = described
        return described

    def tags(self, text: str) -> frozenset[str]:
        with self._lock:
            return frozenset().union(*map(self._tag, self._dictionary.lookup(text)))

    def _tag(self, morpheme: Any) -> frozenset[str]:
        number = morpheme.part_of_speech_id()
        if number not in self._tags:
            self._tags[number] = frozenset(morpheme.part_of_speech()[:4])
        return self._tags[number]


_SUDACHI = _Sudachi()


def words(clause: str, offset: int) -> list[Word]:
    return _SUDACHI.words(clause, offset)


@lru_cache(maxsize=8192)
def tags(text: str) -> frozenset[str]:
    """Every part-of-speech tag that the dictionary has for this spelling, whatever the context."""
    return _SUDACHI.tags(text) if text else frozenset()
