"""Detects real names in Japanese, whether the writer's or a friend's, and requests for them."""

import re
from collections.abc import Iterator

from community.screening import dictionary
from community.screening.comment import Comment
from community.screening.full_names import (
    GIVEN_NAMES,
    NAME_KANJI,
    SURNAMES,
    full_names,
    is_famous,
    is_given_name,
    is_surname,
)
from community.screening.normalise import hiragana
from community.screening.rules import KANJI, NEAR, STOP, Rule, before, either, hits_of, kana_pattern
from community.screening.verdict import Hit, Level
from community.screening.words.grammar import FRIEND, ME, TELL, TOPIC, WHAT, YOU
from community.screening.words.places import PREFECTURES

_NAME = "(?:名前|なまえ)"
_REAL_NAME = either(f"""
    本名 ほんみょう ほんめい 実名 フルネーム 名字 苗字 みょうじ 氏名
    (?:本当|ほんとう?|リアル|下|した|上|うえ)の{_NAME}
""")
_SECRET = either(
    "秘密 ひみつ 内緒 ないしょ [書言教使出入知] か[かい] い[わえ] おしえ だめ つか やめ 禁止 ng"
)
_WHOSE = f"(?:(?:{YOU}|みんな|さん|くん|ちゃん)の?、?|(?<![^、。!?えね]))"
_NAME_CUES = "名 なまえ みょう ほんめい 苗字 フルネーム"
_RULES = (
    Rule(
        "asking for a real name",
        "name",
        _NAME_CUES,
        rf"{_REAL_NAME}{TOPIC}(?:で?{TELL}|{WHAT}|は?\?|プリーズ|交換|言える|(?:で|を)?名乗[れっろ])"
        rf"|(?:{_REAL_NAME}|{YOU}の{_NAME}){NEAR}{{0,8}}?"
        rf"(?:{TELL}|(?:何|なに|なんて|なんだっけ)\w{{0,4}}\?)",
        ("本名なんていうの", "きみの名前おしえて"),
    ),
    Rule(
        "asking someone's name",
        "name",
        "名前 なまえ",
        rf"{_WHOSE}お?{_NAME}{TOPIC}(?:{TELL}|{WHAT}(?!っけ)|は\?)",
        ("お名前は？",),
    ),
    Rule(
        "stating a real name",
        "name",
        _NAME_CUES,
        rf"(?:(?<![の{KANJI}])|(?<=[僕私俺くしれ]の)){_REAL_NAME}(?:は、?|:|(?<=の本名)、)"
        rf"(?!{_SECRET})\w{{1,10}}",
        ("名字は村田やで",),
    ),
)

_OPENS = kana_pattern(
    r"(?:^|[^\wー]|こんにちは|こんばんは|[は初]じ?めまして|どう?ー?も|やあ|よろしく)$"
)
_I_AM = kana_pattern(rf"(?:{ME}(?:っち)?(?:は|って|[ねなさ]ー?)?|i'?m|i am)[、,]?$")
_NAME_IS = kana_pattern(
    rf"(?:(?:(?:{ME}|{FRIEND})[のん]?|(?<![の{KANJI}])){_NAME}(?:は|:|ね、)?|の名は|name is"
    rf"|{_REAL_NAME}[はの:]?|正体は)[、「]?$"
)
_KNOWN_AS = kana_pattern(
    rf"(?:{FRIEND}(?:の子)?[のは、]?|[小中][1-6]の?|[0-9](?:歳|才|さい)の?)「?$"
)
_SIGNED = kana_pattern(
    rf"(?:{_REAL_NAME}[はが:]?|リアルでは?|学校では|がっこうでは|{ME}こと)[、「]?$|"
    r"(?:こちら|by|from|[作文名]:|ほんとは|本当は|(?:実|じつ)は|(?:[書か]いた|[位い])のは?)、?$"
)
_SAYS_NAME = kana_pattern(
    r"」?(?:と|って)(?:いいます|言います|申します|もうします|申す|もうす"
    r"|[い言ゆ]う(?:ねん|んや|んじゃ|と[よば]|ばい|けん|んで|んだ|の(?![はがをも])|よ|者|名前"
    r"|なまえ))"
)
_TITLE = kana_pattern("くん|君|ちゃん|さん|先生|せんせい|先輩|せんぱい")
_NAMED = kana_pattern(
    rf"」?(?:くん|君|ちゃん|先生|せんせい|先輩|せんぱい|より{STOP}"
    r"|って(?:いう|言う)?(?:子|やつ|名前|なまえ)"
    r"|でしょ|だろ"
    r"|(?:です|だよ)?[、,(。・]?(?:[0-9]{1,2}(?:さい|歳|才|年|ねん)|[小中][1-6学]|[0-9]{1,2}\)))"
)
# Near a full name, these words suggest that it is the writer's or an acquaintance's.
_PERSONAL = kana_pattern(
    "こんにちは|こんばんは|自己紹介|以上、|でした|の(?:母|父|ママ|パパ|[兄姉弟妹])|対戦"
    "|[にが](?:勝|負け)|[0-9]位|記録|"
    f"{_REAL_NAME}|正体|参上|クラス|同級生|担任|となりの席|隣の席|{ME}(?:のこと|です|だよ)|よろしく"
    f"|はじめまして|初めまして|[見み]てる\\?|{ME}の{FRIEND}|(?:は|って){FRIEND}(?:です|だ)"
)
_IS = kana_pattern(
    r"で[ー~]*す(?![かねよが]|け)|だよ(?!ね)|だぜ|だ[!。]|だ$|っす|やで|でございます"
    r"|やねん|やけ[どん]|やよ|じゃ[けよ]|だべ|だっちゃ|ばい|たい[!。]|でござる|だお|だにゃ|なのだ"
    r"|でしゅ"
)
_ENDS = re.compile(r"[\Ww]{0,6}$")
_FAME = kana_pattern(
    "選手|せんしゅ|みたい|ファン|推し|監督|俳優|女優|歌手|作家|芸人|芸能人|アイドル|主演|に似"
    "|のよう|の[曲歌本]"
)
_YOU_ARE = kana_pattern(f"{YOU}(?:って|は)$")
_GUESSED = kana_pattern(
    r"(?:くん|君|ちゃん|さん)(?:\?|なの|だよね)|(?:くん|さん)?(?:だろ|でしょ|やろ)"
)
_ALL_KANA = re.compile("[ぁ-ん]+")
_OKURIGANA = re.compile("って(?![い言])")
_PREFECTURES = frozenset(PREFECTURES.split())
_LIKED = kana_pattern("(?:さん)?[がのを派も]")
_SHORT_WORD = kana_pattern(
    f".{{1,10}}?(?=です|でーす|だよ|やで|やねん|だべ|だろ|でしょ|やろ|だ{STOP}|って|と[いも言申]"
    f"|{_TITLE.pattern}|{STOP})"
)


def find(comment: Comment) -> Iterator[Hit]:
    if not comment.has_japanese:
        return
    yield from hits_of(_RULES, comment.tight_kana)
    for start, end in full_names(comment):
        yield Hit(_full_level(comment, start, end), "name", comment.tight.span(start, end))
    for start, end in _introduced_words(comment):
        if level := _single_level(comment, start, end):
            yield Hit(level, "name", comment.tight.span(start, end))


def find_in_name(comment: Comment) -> Iterator[Hit]:
    for start, end in full_names(comment):
        yield Hit("refuse", "name", comment.tight.span(start, end))


def _full_level(comment: Comment, start: int, end: int) -> Level:
    """Refuse a full name that is presented as the writer's or a friend's, and flag any other."""
    text = comment.tight_kana.text
    if _FAME.search(text, max(0, start - 10), start) or _FAME.search(text, end, end + 8):
        return "flag"
    opens = comment.gap_before(start) or before(text, start, _OPENS)
    introduced = (
        any(after.match(text, end) for after in (_NAMED, _SAYS_NAME))
        or any(before(text, start, cue) for cue in (_NAME_IS, _KNOWN_AS, _SIGNED))
        or (before(text, start, _I_AM) and not _LIKED.match(text, end))
        or (opens and (_IS.match(text, end) or _ENDS.match(text, end)))
        or _PERSONAL.search(text, max(0, start - 16), end + 16)
    )
    return "refuse" if introduced else "flag"


_LEAD = kana_pattern(
    f"^|\\W|{ME}(?:は|って)?|{_NAME}は?|{_REAL_NAME}[はの]?|正体は|{YOU}(?:って|は)|の名は"
    f"|{FRIEND}[のは]"
)


def _introduced_words(comment: Comment) -> Iterator[tuple[int, int]]:
    """Yield short spans where a name would stand, such as between ぼくは and です."""
    text = comment.tight_kana.text
    for lead in _LEAD.finditer(text):
        start = lead.end()
        # With no particle after なまえ, only a space separates a name from a remark such as
        # なまえかわいい.
        if lead[0].endswith(("名前", "なまえ")) and not comment.gap_before(start):
            continue
        # Nothing before the end of a sentence introduces a name, so only what follows it can.
        if lead[0] in ("。", "!", "?") and not _SAYS_NAME.search(text, start, start + 20):
            continue
        japanese = text[start : start + 1].isalpha() and not text[start].isascii()
        if japanese and (word := _SHORT_WORD.match(text, start)):
            yield word.span()


def _single_level(comment: Comment, start: int, end: int) -> Level | None:
    """Judge a span from `_introduced_words`.

    A surname is refused. A given name may be a nickname, so it is only flagged, unless it follows
    words such as 名前は.
    """
    text, name = comment.tight_kana.text, comment.tight.text[start:end]
    stated = before(text, start, _NAME_IS)
    called = bool(_SAYS_NAME.match(text, end))
    known = _is_acquaintance(text, start, end)
    own = (_IS.match(text, end) or _ENDS.match(text, end)) and before(text, start, _I_AM)
    if not (stated or called or known or own) or is_famous(name):
        return None
    word = comment.word_ending(end)
    proper = word is not None and word.start == start and "固有名詞" in word.tags
    if _splits(name) or (stated and _is_unknown_kana(comment, start, end)):
        return "refuse"
    if is_given_name(name) and not _OKURIGANA.match(text, end):
        return "refuse" if stated else "flag"
    if own and name in _PREFECTURES:
        return None
    if is_surname(name) and (stated or (len(name) > 1 and (proper or called))):
        return "refuse"
    like_name = _starts_with_surname(name) or (word and {"人名"} <= word.tags and len(name) > 3)
    return "refuse" if like_name and (stated or called or known) else None


def _is_acquaintance(text: str, start: int, end: int) -> bool:
    guessed = _GUESSED.match(text, end)
    if not (guessed or _TITLE.match(text, end) or _IS.match(text, end)):
        return False
    if _FAME.search(text, end, end + 6):
        return False
    return bool(guessed) if before(text, start, _YOU_ARE) else before(text, start, _KNOWN_AS)


def _is_unknown_kana(comment: Comment, start: int, end: int) -> bool:
    """Whether the span is kana that look like an unlisted surname and a common given name."""
    kana = comment.tight_kana.text[start:end]
    cuts = range(3, min(6, len(kana) - 1))
    heads = (kana[:cut] for cut in cuts if kana[cut:] in GIVEN_NAMES)
    return bool(_ALL_KANA.fullmatch(kana)) and any(
        "普通名詞" not in dictionary.tags(head.removesuffix("の")) for head in heads
    )


def _splits(name: str) -> bool:
    """Whether the text can be split into a surname and a given name, however rare they are."""
    cuts = range(2, len(name) - 1)
    return any(is_surname(name[:cut]) and _may_be_given(name[cut:]) for cut in cuts)


def _may_be_given(name: str) -> bool:
    return is_given_name(name) or NAME_KANJI.issuperset(name)


def _starts_with_surname(name: str) -> bool:
    if re.match(f"[{KANJI}]{{2}}", name):
        return 2 < len(name) <= 6 and is_surname(name[:2])
    return any(hiragana(name[:cut]) in SURNAMES for cut in range(3, len(name) - 1))
