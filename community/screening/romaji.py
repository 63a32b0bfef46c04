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
# English words that can also be read as romaji.
_ENGLISH_TOO = frozenset(
    [
        "a",
        "i",
        "u",
        "o",
        "an",
        "on",
        "in",
        "so",
        "to",
        "no",
        "do",
        "go",
        "me",
        "we",
        "be",
        "he",
        "she",
        "you",
        "ya",
        "yo",
        "are",
        "were",
        "some",
        "one",
        "game",
        "made",
        "make",
        "take",
        "same",
        "name",
        "time",
        "more",
        "here",
        "pure",
        "mate",
        "dude",
        "man",
        "been",
        "too",
        "see",
        "again",
        "use",
        "bite",
        "hate",
        "huge",
        "shame",
    ]
)


def to_kana(word: str) -> str:
    """The word in hiragana, or an empty string if it isn't romaji."""
    syllables = _SYLLABLE.findall(spelled := word.replace("tt", "ttt"))
    if len(word) > _MOST_LETTERS or "".join(syllables) != spelled:
        return ""
    return "".join(_KANA[syllable] for syllable in syllables)


def shortened(kana: str) -> str:
    """Drop the long vowels, which romaji usually omits: Sato is さとう, and Yuki is ゆうき."""
    return re.sub("(?<=[おこそとのほもよろごぞどぼょ])[うお]|(?<=[ゆゅ])う", "", kana)


def is_among_romaji(text: str, start: int, end: int) -> bool:
    """Whether this word and one beside it both read as Japanese, as in "pasu shite kudasai"."""
    beside = [*text[max(0, start - 20) : start].split()[-1:], *text[end : end + 20].split()[:1]]
    words = [word.strip(".,!?") for word in beside]
    japanese = any(to_kana(word) and word not in _ENGLISH_TOO for word in words)
    return japanese and bool(to_kana(text[start:end]))
