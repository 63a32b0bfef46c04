"""Finds a surname followed by a given name, in kanji or kana."""

import re
from collections.abc import Iterator
from itertools import pairwise

from community.screening import dictionary
from community.screening.comment import Comment
from community.screening.normalise import hiragana
from community.screening.phrases import phrase_key
from community.screening.rules import KANJI, either
from community.screening.words import people

GIVEN_NAMES = frozenset(people.GIVEN_NAMES.split())
# Many surnames join two landscape words, as in もり + した or はやし + だ, so those are generated.
SURNAMES = frozenset(people.SURNAMES.split()) | {
    head + tail for head in people.SURNAME_HEADS.split() for tail in people.SURNAME_TAILS.split()
} - {"うちの"}
_FAMOUS = frozenset(map(phrase_key, people.FAMOUS.split()))
NAME_KANJI = frozenset(people.NAME_KANJI)
_SURNAME_STARTS = frozenset(tuple(surname[:2]) for surname in SURNAMES)
_MAY_HOLD_NAME = re.compile(
    f"[{KANJI}](?:[{KANJI}]{{2}}|[{KANJI}](?:くん|ちゃん|です)|・|[ァ-ヶ]{{2}}"
    f"|{either(people.GIVEN_NAMES)}"
    "|(?<=..)[ぁ-ん]{2,4}(?:です|だよ|くん|ちゃん|さん|って|と[い言申も]|$))|[ァ-ヶ・]{5}"
)
_ALL_KANJI = re.compile(f"[{KANJI}]+")
_ALL_KANA = re.compile("[ぁ-ん]+|[ァ-ヶ]+")
_AFTER_KANJI = re.compile(f"(?![{KANJI}])|君|様|先生|先輩|参上|[一-九]年|[小中][0-9学]")
_AFTER_KANA = re.compile(
    "(?![ぁ-んァ-ヶー])|で[すーし]|だ|くん|ちゃん|さん|せんせい|って|より|じゃ|ばい|っす"
    "|[とがはものにをでへや]"
)
_TITLE = re.compile("くん|君|ちゃん|です|だよ|と[い言申]|って[い言]")
# After a name, these kanji make it a place, a group or a title.
_NOT_IN_NAMES = frozenset(
    "県市区町村府都郡駅線港城寺山川家氏様君達系派産式流的戦杯賞店社小中校局語弁"
)
_LONGEST_NAME = 7


def is_famous(name: str) -> bool:
    return phrase_key(name) in _FAMOUS


def is_surname(text: str) -> bool:
    return hiragana(text) in SURNAMES or "姓" in dictionary.tags(text)


def is_given_name(text: str) -> bool:
    return hiragana(text) in GIVEN_NAMES or "名" in dictionary.tags(text)


def full_names(comment: Comment) -> Iterator[tuple[int, int]]:
    """Yield the start and end in `comment.tight` of each full name that isn't a famous one."""
    reached = 0
    surnames = {*_read_surnames(comment), *_kana_surnames(comment)}
    for start, middle in sorted(surnames, key=lambda span: (span[0], -span[1])):
        if start >= reached and (end := _given_name_end(comment, middle)):
            reached = end
            if not is_famous(comment.tight.text[start:end]) and not _is_a_word(comment, start, end):
                yield start, end


def _is_a_word(comment: Comment, start: int, end: int) -> bool:
    """おかえり can be cut into a surname and a given name, but it is one word with a prefix."""
    word = comment.word_ending(end)
    if word is None or not word.lemma or "固有名詞" in word.tags:
        return False
    return word.start >= start and comment.tight.text[start : word.start] in ("", "お", "ご")


def _read_surnames(comment: Comment) -> Iterator[tuple[int, int]]:
    text = comment.tight.text
    for word in comment.words_around(_MAY_HOLD_NAME):
        if "姓" in word.tags:
            yield word.start, word.end
        # The tokeniser often takes a surname for a place or a common word, or splits it in two.
        run = _ALL_KANJI.match(text, word.start, word.start + 4)
        if run and _starts_run(text, word.start) and (len(run[0]) > 2 or "地名" in word.tags):
            ends = range(word.start + 2, min(word.start + 3, run.end()) + 1)
            yield from ((word.start, end) for end in ends if is_surname(text[word.start : end]))


def _kana_surnames(comment: Comment) -> Iterator[tuple[int, int]]:
    text = comment.tight_kana.text
    for start in [at for at, pair in enumerate(pairwise(text)) if pair in _SURNAME_STARTS]:
        for end in range(start + 2, min(len(text), start + _LONGEST_NAME)):
            if text[start:end] in SURNAMES and _starts_word(comment, start):
                yield start, end


def _starts_word(comment: Comment, place: int) -> bool:
    previous = comment.tight.text[place - 1 : place]
    return not previous.isalpha() or previous in "はの" or bool(comment.word_ending(place))


def _starts_run(text: str, place: int) -> bool:
    return place == 0 or text[place - 1] in "年生組私僕俺" or not _ALL_KANJI.match(text[place - 1])


def _given_name_end(comment: Comment, start: int) -> int | None:
    text = comment.tight.text
    if text[start : start + 1] in ("・", "_", "."):
        start += 1
    for end in range(min(len(text), start + _LONGEST_NAME), start, -1):
        name = text[start:end]
        if _ALL_KANJI.fullmatch(name):
            ends = comment.gap_before(end) or _AFTER_KANJI.match(text, end)
            if ends and len(name) <= 3 and _is_kanji_name(name, bool(_TITLE.match(text, end))):
                return end
        elif len(name) > 1 and _ALL_KANA.fullmatch(name):
            ends = comment.gap_before(end) or _AFTER_KANA.match(text, end)
            if ends and _is_kana_name(comment, start, end):
                return end
    return None


def _is_kanji_name(name: str, titled: bool) -> bool:
    tags = dictionary.tags(name)
    if NAME_KANJI.issuperset(name):
        return "名" in tags or "普通名詞" not in tags or (titled and len(name) == 1)
    if "名" in tags:
        if len(name) > 1 and not NAME_KANJI.isdisjoint(name):
            return True
        return not tags & {"普通名詞", "接尾辞"} or (titled and name not in _NOT_IN_NAMES)
    # Parents coin new names, so accept two kanji that form no word if one is common in names.
    invented = len(name) == 2 and not tags and not NAME_KANJI.isdisjoint(name)
    return invented and _NOT_IN_NAMES.isdisjoint(name)


def _is_kana_name(comment: Comment, start: int, end: int) -> bool:
    if comment.tight_kana.text[start:end] in GIVEN_NAMES:
        return True
    tags = dictionary.tags(comment.tight.text[start:end])
    if "名" not in tags:
        return False
    word = comment.word_ending(end)
    if word and word.start == start and "名" in word.tags:
        return True
    return end - start > 2 and not tags & {"普通名詞", "動詞", "形容詞", "副詞"}
