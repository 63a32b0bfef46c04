"""Real names in Japanese: one's own, a friend's, or asking for one."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.full_names import full_names, is_famous, is_given_name, is_surname
from community.screening.rules import KANJI, STOP, Rules, before, either, kana_pattern
from community.screening.verdict import Hit, Level
from community.screening.words.grammar import FRIEND, ME, TELL, TOPIC, WHAT, YOU

_NAME = "(?:名前|なまえ)"
_REAL_NAME = either(f"""
    本名 ほんみょう ほんめい 実名 フルネーム 名字 苗字 みょうじ 氏名
    (?:本当|ほんとう?|リアル|下|した|上|うえ)の{_NAME}
""")
_SECRET = "(?!秘密|ひみつ|内緒|ないしょ|[書言教使出入]|か[かい]|い[わえ]|おしえ|だめ|つか|やめ|禁止|NG|ng)"
_RULES = Rules(
    "refuse",
    "name",
    rf"{_REAL_NAME}{TOPIC}(?:で?{TELL}|{WHAT}|は?\?)",
    rf"(?:(?:{YOU}|みんな|さん|くん|ちゃん)の?、?|(?<![^、。!?えね]))お?{_NAME}{TOPIC}(?:{TELL}|{WHAT}|は\?)",
    rf"(?:{YOU}|みんな)(?:は|って)?、?(?:なんて|何て)(?:いう)?{_NAME}",
    rf"(?:(?<![の{KANJI}])|(?<=[僕私俺くしれ]の)){_REAL_NAME}(?:は、?|:){_SECRET}[{KANJI}ぁ-んa-z]{{1,10}}",
)

_HELLO = "こんにちは|こんばんは|はじめまして|初めまして|どうも|やあ|よろしく"
_OPENS = kana_pattern(rf"(?:^|[^\wー]|{_HELLO})$")
_INTRODUCED = kana_pattern(
    rf"(?:(?:{ME}|{_NAME}|{_REAL_NAME}|名|正体|ほんと|本当)(?:は|って|の名は|:)?|こちら|by ?|from ?"
    rf"|{FRIEND}(?:の子)?[のは]?|[小中][1-6]の?|[0-9][歳才]の?|さいの|name is )[、,「]?$"
)
_SAYS_NAME = either(
    "(?:と|って)(?:いいます|言います|申します|もうします|いうんだ|言うんだ|いうの|いうよ)"
)
_NAMED = kana_pattern(
    rf"」?(?:{_SAYS_NAME}|くん|君|ちゃん|先生|せんせい|先輩|せんぱい|参上|より{STOP}|って(?:いう|言う)?(?:子|やつ)"
    rf"|(?:です|だよ)?[、,(。]?(?:[0-9]{{1,2}}(?:さい|歳|才|年|ねん)|[小中][1-6学])"
    rf"|(?:さん)?(?:は|って|と|も)(?:{ME}の|同じ|おなじ)(?:{FRIEND}|本名))"
)
_IS = kana_pattern(
    r"で[ー~]*す(?![かねよが]|け)|だよ(?!ね)|だぜ|だ[!。]|だ$|っす|やで|でございます"
)
_ENDS = re.compile(r"[\Ww]{0,6}$")
_FAME = kana_pattern(
    "選手|せんしゅ|みたい|ファン|推し|監督|俳優|女優|歌手|アイドル|主演|に似|のよう|の曲|の歌"
)

_MY_NAME_IS = kana_pattern(
    rf"(?:(?:{ME}|{FRIEND})の|(?<![の{KANJI}])){_NAME}(?:は、?|:)「?"
    rf"(?P<name>\w{{1,10}}?)」?(?=です|だよ|だ{STOP}|で[ー~]|{_SAYS_NAME}|って|{STOP})"
)
_CALLED = kana_pattern(rf"(?:^|\W|{ME}は?)(?P<name>\w{{1,8}}?){_SAYS_NAME}")
_I_AM = kana_pattern(rf"{ME}(?:は、?|、)(?P<name>\w{{2,6}}?)(?:です|だよ)(?![かね])")
_MY_FRIEND = kana_pattern(rf"{FRIEND}の(?P<name>\w{{1,6}}?)(?:くん|君|ちゃん|さん|先生|せんせい)")


def find(comment: Comment) -> Iterator[Hit]:
    if not comment.has_japanese:
        return
    yield from _RULES.hits(comment.tight_kana)
    for start, end in full_names(comment):
        yield Hit(_level(comment, start, end), "name", comment.tight.span(start, end))
    yield from _single_names(comment)


def find_in_name(comment: Comment) -> Iterator[Hit]:
    for start, end in full_names(comment):
        yield Hit("refuse", "name", comment.tight.span(start, end))


def _level(comment: Comment, start: int, end: int) -> Level:
    """A full name is refused where the sentence makes it the writer's or a friend's."""
    text = comment.tight_kana.text
    if _FAME.search(text, max(0, start - 10), end + 8):
        return "flag"
    if _NAMED.match(text, end):
        return "refuse"
    liked = re.match("(?:さん)?(?:が|の|を|派|も)", text[end : end + 3]) and before(
        text, start, _ME_IS
    )
    if before(text, start, _INTRODUCED) and not liked:
        return "refuse"
    opens = comment.gap_before(start) or before(text, start, _OPENS)
    return "refuse" if opens and (_IS.match(text, end) or _ENDS.match(text, end)) else "flag"


_ME_IS = kana_pattern(f"{ME}は?、?$")


def _single_names(comment: Comment) -> Iterator[Hit]:
    """A surname is refused where a given name is only flagged, since that may be a nickname."""
    frames: tuple[tuple[re.Pattern[str], Level], ...] = (
        (_MY_NAME_IS, "refuse"),
        (_CALLED, "flag"),
        (_I_AM, "flag"),
        (_MY_FRIEND, "flag"),
    )
    for frame, for_given_name in frames:
        for found in frame.finditer(comment.tight_kana.text):
            start, end = found.span("name")
            name, span = comment.tight.text[start:end], comment.tight.span(start, end)
            word = comment.word_ending.get(end)
            if is_famous(name):
                continue
            if is_surname(name) and not is_given_name(name) and word and "人名" in word.tags:
                yield Hit("refuse", "name", span)
            elif is_given_name(name) or _splits(name):
                yield Hit("refuse" if _splits(name) else for_given_name, "name", span)
            elif frame is _MY_NAME_IS:
                yield Hit(
                    "refuse" if is_surname(name[:2]) and len(name) > 2 else "flag", "name", span
                )


def _splits(name: str) -> bool:
    """Whether any reading, however rare, makes it a surname and a given name."""
    cuts = range(2, len(name) - 1)
    return any(is_surname(name[:cut]) and is_given_name(name[cut:]) for cut in cuts)
