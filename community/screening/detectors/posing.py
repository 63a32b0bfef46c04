"""Names that pose as the service's staff or as one of its computer players."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.leet import without_leet
from community.screening.rules import Rules, either
from community.screening.verdict import Hit

_PUNCTUATION = re.compile(r"[\W_]+")
# These are matched against the name with its spaces and punctuation removed.
_ANYWHERE = Rules(
    "refuse",
    "name",
    either("""
        運営 運營 うんえい 管理[人者] かんり(?:にん|しゃ) 公式 スタッフ モデレータ アドミン 事務局
        開発(?:者|チーム|元) かいはつしゃ サポート(?:センター|チーム|担当|窓口) オフィシャル
        コンピュータ シーピーユー (?<!b)adm[il]n (?<!un)official moderator tefuda
        ^(?:こうしき|システム|サポート|作者|ボット)[0-9]*$
    """),
    r"^(?:cpu|com|npc|bot|mod|gm|system|support|staff|computer|owner|root|dev)[0-9]*$",
)
_WORDS = Rules(
    "refuse",
    "name",
    r"(?<![a-z])(?:c[ .]?p[ .]?u|staff|mods?|sysop|unn?ei|game ?master|developer"
    r"|(?:dev|support) ?team)(?![a-z])",
)
_CAMEL_WORD = re.compile(r"Staff(?![a-z])|Mod(?![a-z])|CPU|Cpu")


def find(comment: Comment) -> Iterator[Hit]:
    for view in (comment.kana, without_leet(comment.kana)):
        yield from _ANYWHERE.hits(view.without(_PUNCTUATION))
        yield from _WORDS.hits(view)
    for found in _CAMEL_WORD.finditer(comment.cased.text):
        yield Hit("refuse", "name", comment.cased.span(*found.span()))
