"""Players' names: what may be one, and friendly ones for those who give none."""

import secrets
import unicodedata
from dataclasses import replace
from uuid import UUID

from community.screening import Verdict
from community.services import refusals
from community.services.writing import as_it_looks, shows_nothing, without_stacked_marks
from config.base.problems import invalid
from config.base.text import Language, Text

_MOODS = (
    Text("Happy", "ごきげん"),
    Text("Calm", "のんびり"),
    Text("Lively", "げんきな"),
    Text("Smiling", "にこにこ"),
    Text("Brave", "ゆうかんな"),
    Text("Clever", "ものしり"),
    Text("Fluffy", "ふわふわ"),
    Text("Sparkly", "きらきら"),
    Text("Lucky", "ラッキー"),
    Text("Gentle", "やさしい"),
    Text("Speedy", "すばやい"),
    Text("Eager", "わくわく"),
)
_ANIMALS = (
    Text("Panda", "パンダ"),
    Text("Penguin", "ペンギン"),
    Text("Rabbit", "ウサギ"),
    Text("Koala", "コアラ"),
    Text("Otter", "ラッコ"),
    Text("Dolphin", "イルカ"),
    Text("Squirrel", "リス"),
    Text("Owl", "フクロウ"),
    Text("Fox", "キツネ"),
    Text("Giraffe", "キリン"),
    Text("Hamster", "ハムスター"),
    Text("Alpaca", "アルパカ"),
)
# What a screen calls the reader's own seat, a player with no name, or a seat that nobody has.
# They are written as `_bare` gives them.
_LABELS = {
    *("you", "yourself", "me", "myself", "anata", "あなた", "貴方", "貴女", "自分", "じぶん"),
    *("aplayer", "formerplayer", "ぷれいやー", "退会したぷれいやー"),
    *("openseat", "emptyseat", "あいている席", "空いている席", "あいているせき", "空席", "空き席"),
    *("あいてる席", "空いてる席"),
}
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_JOINER = "\u200d"
_EMPTY = Text("Please enter a name.", "名前を入れてください。")
_BAD_CHARACTER = Text(
    "The name has a character that can't be used.", "名前に使えない文字が入っています。"
)


def made_up(language: Language, other_than: str = "") -> str:
    pattern = Text("{mood} {animal}", "{mood}{animal}")
    name = other_than
    while name == other_than:
        mood, animal = secrets.choice(_MOODS), secrets.choice(_ANIMALS)
        name = pattern.fill(mood=mood, animal=animal).into(language)
    return name


def tidied(name: str) -> str:
    """The name without outer spaces. It must show something, on one line, in one direction."""
    name = without_stacked_marks(name.strip())
    # Emoji sequences need the joiner.
    if any(unicodedata.category(c) in ("Cc", "Cf", "Zl", "Zp") and c != _JOINER for c in name):
        raise invalid("name", "bad_character", _BAD_CHARACTER)
    if shows_nothing(name):
        raise invalid("name", "too_short", _EMPTY)
    return name


def screened(name: str, player_id: UUID | None = None) -> refusals.Screened:
    """The filter's verdict, except that a name which passes for a seat's label is refused."""
    result = refusals.screened_name(name, player_id)
    if _bare(name) in _LABELS:
        return replace(result, verdict=Verdict("refuse", "name", name))
    return result


def _bare(name: str) -> str:
    folded = as_it_looks(name).translate(_TO_HIRAGANA)
    return "".join(filter(str.isalnum, folded))
