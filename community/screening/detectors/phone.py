"""Telephone numbers, in digits, kanji, kana or English words."""

import re
from collections.abc import Iterator

import phonenumbers

from community.screening.comment import Comment
from community.screening.rules import before, either, kana_pattern
from community.screening.verdict import Hit

_SPELLINGS = (
    "〇 零 ○ ◯ ぜろ れい まる zero oh o",
    "一 いち one",
    "二 にー にい に two",
    "三 さん three",
    "四 よん し four",
    "五 ごー ごう ご five",
    "六 ろく six",
    "七 なな しち seven",
    "八 はち eight",
    "九 きゅう きゅー く nine",
)
_DIGITS = {word: str(n) for n, words in enumerate(_SPELLINGS) for word in [*words.split(), str(n)]}
_DIGIT = re.compile(either(" ".join(_DIGITS)).replace("にい", "にい(?!ち)"))
_GAP = r"(?:[-ー~ .,、・/_()*の]|はいふん){0,3}"
_NUMBER = re.compile(rf"\+?{_DIGIT.pattern}(?:{_GAP}{_DIGIT.pattern}){{6,}}")
_CUE = kana_pattern("電話|でんわ|番号|ばんごう|携帯|ケータイ|連絡|tel|phone|call|text|number")
_MOBILE = re.compile(r"0[5789]0[0-9]{8}")
# The usual digit groups of Japanese and North American numbers. Scores and runs of cards don't have
# these shapes.
_GROUPED = re.compile(
    r"0[0-9]{1,4}[-ー (][0-9]{1,4}[-ー )][0-9]{4}"
    r"|(?:1[- ])?[0-9]{3}[-.) ]{1,2}[0-9]{3}[-. ][0-9]{4}"
)
_COUNTED = kana_pattern(" ?(?:点|てん|回|円|ポイント|points|pts)")
_MOST_DIGITS = 15
# A mobile number in pieces, with words between them.
_IN_PIECES = re.compile(r"0(?<![0-9]0)[789]0[^0-9]{1,10}[0-9]{4}[^0-9]{1,10}[0-9]{4}(?![0-9])")


def find(comment: Comment) -> Iterator[Hit]:
    text = comment.kana.text
    for found in _IN_PIECES.finditer(text):
        yield Hit("refuse", "contact", comment.kana.span(*found.span()))
    for found in _NUMBER.finditer(text):
        if _COUNTED.match(text, found.end()):
            continue
        if _is_phone(found[0], cued=before(text, found.start(), _CUE, reach=16)):
            yield Hit("refuse", "contact", comment.kana.span(*found.span()))


def _is_phone(written: str, *, cued: bool) -> bool:
    digits = "".join(_DIGITS[word] for word in _DIGIT.findall(written))
    # The number may have stray digits, as nearby words can read as digits: に in …5678にかけて is
    # 2.
    if _GROUPED.search(written) or (_MOBILE.search(digits[:13]) and len(digits) <= 14):
        return True
    if len(digits) > _MOST_DIGITS:
        return False
    if written.startswith("+") and re.match(r"\+[0-9]{1,3}[- ]?[0-9(]{2}", written):
        return len(digits) >= 10 and written.count("-") <= 3
    if cued and re.search("[0-9]{4}", written):
        return True
    # Ten or eleven digits all in words are a dictated number, unless they just count or repeat.
    if len(digits) in (10, 11) and not re.search("[0-9]", written) and "0" in digits:
        return digits not in "01234567890" and len(set(digits)) > 2
    in_groups = not re.search("[0-9][-, ][0-9][-, ][0-9]{1,2}[-, ]", written)
    return in_groups and digits.startswith("0") and (_valid(digits) or _valid(digits[:-1]))


def _valid(digits: str) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(digits, "JP"))
    except phonenumbers.NumberParseException:
        return False
