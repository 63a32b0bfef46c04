"""Names that pose as the service's staff or as one of its computer players."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.leet import without_leet
from community.screening.rules import Rule, either
from community.screening.verdict import Hit

_PUNCTUATION = re.compile(r"[\W_]+")
# This is matched against the name with its spaces and punctuation removed.
_ANYWHERE = Rule(
    "a name with a title of the staff's",
    "name",
    "",
    either("""
        運営 運營 うんえい 管理[人者] かんり(?:にん|しゃ) 公式 スタッフ モデレータ アドミン 事務局
        開発(?:者|チーム|元) かいはつしゃ サポート(?:センター|チーム|担当|窓口) オフィシャル
        コンピュータ シーピーユー (?<!b)adm[il]n (?<!un)official moderator tefuda
        ^(?:こうしき|システム|サポート|作者|ボット)[0-9]*$
        ^(?:cpu|com|npc|bot|mod|gm|system|support|staff|computer|owner|root|dev)[0-9]*$
    """),
    ("うん えい", "4dm1n"),
)
_WORDS = Rule(
    "a name with such a title as a word of its own",
    "name",
    "",
    r"(?<![a-z])(?:c[ .]?p[ .]?u|staff|mods?|sysop|unn?ei|game ?master|developer"
    r"|(?:dev|support) ?team)(?![a-z])",
    ("the game master",),
)
_CAMEL_WORD = re.compile(r"Staff(?![a-z])|Mod(?![a-z])|CPU|Cpu")


def find(comment: Comment) -> Iterator[Hit]:
    for view in (comment.kana, without_leet(comment.kana)):
        yield from _ANYWHERE.hits(view.without(_PUNCTUATION))
        yield from _WORDS.hits(view)
    for found in _CAMEL_WORD.finditer(comment.cased.text):
        yield Hit("refuse", "name", comment.cased.span(*found.span()))
