"""Turns a text into the model's features, each a 32-bit hash with its place in the text.

The features are n-grams of characters, of words and of parts of speech, pairs of nearby words, and
the rules' flags. Raise VERSION after any change that gives a text other features, and train again.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from community.screening.comment import Comment
from community.screening.verdict import Hit

VERSION = 1
# Two words are a pair if fewer than this many others stand between them.
_PAIR_REACH = 6
_MULTIPLIER = np.uint32(0x9E3779B1)
_DIGIT = re.compile("[0-9]")
# Words with these tags stand for themselves among the parts of speech.
_GRAMMAR = frozenset({"助詞", "助動詞", "接尾辞", "補助記号", "代名詞"})
_NOT_IN_PAIRS = frozenset({"助詞", "助動詞", "補助記号"})


class Features(NamedTuple):
    """Three arrays of one length. The places are in `Comment.tight`."""

    hashes: np.ndarray
    starts: np.ndarray
    ends: np.ndarray

    def only(self, which: np.ndarray) -> "Features":
        return Features(self.hashes[which], self.starts[which], self.ends[which])


def of(comment: Comment, flags: Iterable[Hit]) -> Features:
    """In the order of their hashes, and then of their starts."""
    hashed = b"".join([_hashes(word.lemma or word.text, word.tags) for word in comment.words])
    lemmas, tags, in_pairs = np.frombuffer(hashed, np.uint32).reshape(-1, 3).T
    words = Features(
        lemmas,
        np.array([word.start for word in comment.words], np.int64),
        np.array([word.end for word in comment.words], np.int64),
    )
    parts = [
        *_ngrams(_characters(comment.tight_kana.text), longest=4, salt=1),
        *_ngrams(words, longest=2, salt=2),
        *_ngrams(words._replace(hashes=tags), longest=3, salt=3),
        *_pairs(words.only(in_pairs > 0), salt=4),
        _flags(comment, flags),
    ]
    return _sorted(*(np.concatenate(column, dtype=np.int64) for column in zip(*parts, strict=True)))


def _sorted(hashes: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Features:
    """Sorting one array with all three in its bits is several times as fast as `argsort`."""
    lengths = np.minimum(ends - starts, 0xFF)
    packed = np.sort((hashes << 32 | starts << 8 | lengths).view(np.uint64)).view(np.int64)
    starts = packed >> 8 & 0xFFFFFF
    return Features((packed >> 32).astype(np.uint32), starts, starts + (packed & 0xFF))


@lru_cache(maxsize=20_000)
def _hashes(lemma: str, tags: frozenset[str]) -> bytes:
    """A word's own hash, that of its part of speech, and whether it takes part in pairs.

    They are packed, because numpy reads bytes far more quickly than it reads tuples.
    """
    own = crc32(_DIGIT.sub("0", lemma).encode(errors="replace"))
    is_content = bool(tags) and tags.isdisjoint(_GRAMMAR)
    part_of_speech = crc32(" ".join(sorted(tags)).encode()) if is_content else own
    in_pairs = tags.isdisjoint(_NOT_IN_PAIRS) or lemma == "?"
    return struct.pack("=3I", own, part_of_speech, in_pairs)


def _characters(text: str) -> Features:
    """With a mark before the first and after the last. All digits are alike."""
    marked = f"\x02{_DIGIT.sub('0', text)}\x03".encode("utf-32-le", "replace")
    places = np.clip(np.arange(-1, len(text) + 1), 0, max(0, len(text) - 1))
    return Features(np.frombuffer(marked, "<u4"), places, places + 1)


def _ngrams(tokens: Features, longest: int, salt: int) -> Iterator[Features]:
    hashes = np.full(len(tokens.hashes), salt, np.uint32)
    for extra in range(min(longest, len(hashes))):
        count = len(tokens.hashes) - extra
        hashes = _mix(hashes[:count], tokens.hashes[extra:])
        yield Features(hashes, tokens.starts[:count], tokens.ends[extra:])


def _pairs(tokens: Features, salt: int) -> Iterator[Features]:
    firsts = _mix(np.full(len(tokens.hashes), salt, np.uint32), tokens.hashes)
    for gap in range(1, min(_PAIR_REACH + 1, len(firsts))):
        hashes = _mix(firsts[:-gap], tokens.hashes[gap:])
        yield Features(hashes, tokens.starts[:-gap], tokens.ends[gap:])


def _mix(hashes: np.ndarray, more: np.ndarray) -> np.ndarray:
    mixed: np.ndarray = (hashes * _MULTIPLIER + more) * _MULTIPLIER
    mixed ^= mixed >> 15
    return mixed


def _flags(comment: Comment, flags: Iterable[Hit]) -> Features:
    """Each counts several times, since it is one feature among hundreds."""
    last, named = len(comment.tight.text) - 1, []
    for hit in flags:
        start, end = comment.tight.places(hit.span)
        start = min(start, last)
        names = [f"{hit.reason} {hit.rule} {copy}" for copy in range(4)]
        named += [(crc32(name.encode()), start, max(end, start + 1)) for name in names]
    hashes, starts, ends = np.array(named, int).reshape(-1, 3).T
    return Features(hashes.astype(np.uint32), starts, ends)
