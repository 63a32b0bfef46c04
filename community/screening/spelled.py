"""Reads the letters and digits out of a text, also where they are spelled in kana or kanji."""

import re

from community.screening.normalise import View, folded_view, hiragana

_NAMES = {
    "2": "二 に にー",
    "3": "三 さん",
    "4": "四 よん",
    "5": "五 ご ごー",
    "6": "六 ろく",
    "7": "七 なな しち",
    "8": "八 はち",
    "9": "九 きゅう",
    "a": "えー えい",
    "b": "びー",
    "c": "しー",
    "d": "でぃー でー",
    "e": "いー",
    "f": "えふ",
    "g": "じー",
    "k": "けー けい",
    "h": "えいち えっち",
    "j": "じぇー じぇい",
    "m": "えむ",
    "n": "えぬ",
    "p": "ぴー",
    "q": "きゅー",
    "r": "あーる",
    "s": "えす",
    "t": "てぃー",
    "v": "ぶい",
    "w": "だぶりゅー",
    "x": "えっくす",
    "y": "わい",
    "z": "ぜっと",
}
_SPELLED = {name: letter for letter, names in _NAMES.items() for name in names.split()}
_TYPED = re.compile("[a-z0-9]")
_TYPED_OR_SPELLED = re.compile("|".join([*sorted(_SPELLED, key=len, reverse=True), "[a-z0-9]"]))
_BETWEEN_PARTS = re.compile(
    r"(?<![a-z0-9])(?:(?:and|then|next|dash|hyphen|space|plus|after|that)(?![a-z0-9])|[0-9][).:] )"
)


def readings(text: str) -> list[View]:
    """The text's letters and digits alone, in lower case, in each way that they can be read.

    に or ご between two parts of a code may be a digit or only a word, and so may "then" or "2)".
    """
    folded = folded_view(text)
    folded = folded.respelled(hiragana(folded.text))
    return [
        _only(folded, _TYPED),
        _only(folded, _TYPED_OR_SPELLED),
        _only(folded.without(_BETWEEN_PARTS), _TYPED),
    ]


def _only(view: View, letter: re.Pattern[str]) -> View:
    found = list(letter.finditer(view.text))
    return View(
        "".join(_SPELLED.get(each[0], each[0]) for each in found),
        [view.starts[each.start()] for each in found],
        [view.ends[each.end() - 1] for each in found],
    )
