"""Converts romaji (Japanese in Latin letters) to hiragana, so that names can be looked up."""

import re

_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "s": "さしすせそ",
    "t": "たちつてと",
    "n": "なにぬねの",
    "h": "はひふへほ",
    "m": "まみむめも",
    "r": "らりるれろ",
    "g": "がぎぐげご",
    "z": "ざじずぜぞ",
    "d": "だぢづでど",
    "b": "ばびぶべぼ",
    "p": "ぱぴぷぺぽ",
}
_GLIDES = {f"{row}y": kana[1] for row, kana in _ROWS.items() if row}
_GLIDES |= {"sh": "し", "ch": "ち", "j": "じ"}
_OTHERS = "ya yu yo wa n tt shi chi tsu fu ji"
_KANA = {
    **{row + "aiueo"[i]: kana[i] for row, kana in _ROWS.items() for i in range(5)},
    **{row + "auo"[i]: kana + "ゃゅょ"[i] for row, kana in _GLIDES.items() for i in range(3)},
    **dict(zip(_OTHERS.split(), "やゆよわんっしちつふじ", strict=True)),
}
_SYLLABLE = re.compile("|".join(sorted(_KANA, key=len, reverse=True)))
_MOST_LETTERS = 14


def to_kana(word: str) -> str:
    """The word in hiragana, or an empty string if it isn't romaji."""
    syllables = _SYLLABLE.findall(spelled := word.replace("tt", "ttt"))
    if len(word) > _MOST_LETTERS or "".join(syllables) != spelled:
        return ""
    return "".join(_KANA[syllable] for syllable in syllables)


def shortened(kana: str) -> str:
    """Drop the long vowels, which romaji usually omits: Sato is さとう, and Yuki is ゆうき."""
    return re.sub("(?<=[おこそとのほもよろごぞどぼょ])[うお]|(?<=[ゆゅ])う", "", kana)
