"""Finds a surname followed by a given name, in kanji or kana."""

import re
from collections.abc import Iterator

from community.screening import dictionary
from community.screening.comment import Comment
from community.screening.normalise import hiragana
from community.screening.phrases import phrase_key
from community.screening.rules import KANJI, either
from community.screening.words import people

SURNAMES = frozenset(people.SURNAMES.split())
GIVEN_NAMES = frozenset(people.GIVEN_NAMES.split())
_FAMOUS = frozenset(map(phrase_key, people.FAMOUS.split()))
_NAME_KANJI = frozenset(people.NAME_KANJI)
_KANA_SURNAME = re.compile(f"(?=({either(people.SURNAMES)}))")
_ALL_KANJI = re.compile(f"[{KANJI}]+")
_ALL_KANA = re.compile("[ぁ-ん]+|[ァ-ヶ]+")
_AFTER_KANJI = re.compile(f"(?![{KANJI}])|君|様|先生|先輩|参上|[一-九]年|[小中][0-9学]")
_AFTER_KANA = re.compile(
    "(?![ぁ-んァ-ヶー])|で[すーし]|だ|くん|ちゃん|さん|せんせい|って|より|じゃ|[とがはものにをでへや]"
)
_LONGEST_GIVEN_NAME = 7


def is_famous(name: str) -> bool:
    return phrase_key(name) in _FAMOUS


def is_surname(text: str) -> bool:
    return hiragana(text) in SURNAMES or "姓" in dictionary.tags(text)


def is_given_name(text: str) -> bool:
    return hiragana(text) in GIVEN_NAMES or "名" in dictionary.tags(text)


def full_names(comment: Comment) -> Iterator[tuple[int, int]]:
    """Starts and ends in `comment.tight`."""
    reached = 0
    for start, middle in sorted(set(_surnames(comment)), key=lambda span: (span[0], -span[1])):
        if start >= reached and (end := _given_name_end(comment, middle)):
            reached = end
            if not is_famous(comment.tight.text[start:end]):
                yield start, end


def _surnames(comment: Comment) -> Iterator[tuple[int, int]]:
    text = comment.tight.text
    for word in comment.words:
        if "姓" in word.tags:
            yield word.start, word.end
        elif _ALL_KANJI.match(text, word.start, word.start + 1):
            # Many surnames are read as a place or a common word, or are cut in two.
            run = _ALL_KANJI.match(text, word.start, word.start + 4)
            if run and _starts_run(text, word.start) and (len(run[0]) > 2 or "地名" in word.tags):
                ends = (word.start + 2, word.start + 3)
                yield from ((word.start, end) for end in ends if is_surname(text[word.start : end]))
    for found in _KANA_SURNAME.finditer(comment.tight_kana.text):
        start = found.start()
        if start == 0 or start in comment.word_ending or text[start - 1] in "はの":
            yield found.span(1)


def _starts_run(text: str, place: int) -> bool:
    return place == 0 or text[place - 1] in "年生組私僕俺" or not _ALL_KANJI.match(text[place - 1])


def _given_name_end(comment: Comment, start: int) -> int | None:
    text = comment.tight.text
    if text[start : start + 1] in ("・", "_", "."):
        start += 1
    for end in range(min(len(text), start + _LONGEST_GIVEN_NAME), start, -1):
        name = text[start:end]
        if _ALL_KANJI.fullmatch(name):
            ends = comment.gap_before(end) or _AFTER_KANJI.match(text, end)
            if ends and len(name) <= 3 and _is_kanji_name(name):
                return end
        elif len(name) > 1 and _ALL_KANA.fullmatch(name):
            ends = comment.gap_before(end) or _AFTER_KANA.match(text, end)
            if ends and _is_kana_name(comment, start, end):
                return end
    return None


def _is_kanji_name(name: str) -> bool:
    tags = dictionary.tags(name)
    if _NAME_KANJI.issuperset(name):
        return "名" in tags or not tags
    return "名" in tags and not tags & {"普通名詞", "接尾辞"}


def _is_kana_name(comment: Comment, start: int, end: int) -> bool:
    if comment.tight_kana.text[start:end] in GIVEN_NAMES:
        return True
    word = comment.word_ending.get(end)
    if word and word.start == start and "名" in word.tags:
        return True
    tags = dictionary.tags(comment.tight.text[start:end])
    return end - start > 2 and "名" in tags and not tags & {"普通名詞", "動詞", "形容詞", "副詞"}
