"""Detects giving or asking for a school's name or a class. General talk about school passes."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.dictionary import Word
from community.screening.full_names import is_surname
from community.screening.rules import (
    KANJI,
    STOP,
    Rule,
    before,
    either,
    hits_of,
    kana_pattern,
    whole_words,
)
from community.screening.verdict import Hit, Level
from community.screening.words.grammar import ASK, ME, TELL, TOPIC, WHAT, WHERE, WHERE_CUES, YOUR, U
from community.screening.words.places import PREFECTURES, REGIONS

_KIND = either("""
    小学校 中学校? 高等学校 高校 幼稚園 保育園 保育所 こども園 学園 学院 女学院 女学園
    インターナショナルスクール の?(?:小学部|中等部|初等部) [小中]がっこう
    (?:しょう|ちゅう)(?:がっこう|学校) ちゅうがく こうこう ようちえん ほいくえん がくえん
""")
_SCHOOL = f"(?:{_KIND}|学校|がっこう|塾|じゅく)"
_YEAR = "[1-6一二三四五六](?:年|ねん)"

_SCHOOL_CUES = "学 校 園 塾 がっこ がく こうこう えん じゅく スクール 等部"
_JAPANESE = (
    Rule(
        "a class",
        "school",
        "組 くみ",
        rf"{_YEAR}(?:生|せい)?の?(?:[0-9一二三四五六七八]{{1,2}}|[a-f]|[松竹梅桜月星雪花])(?:組|くみ)",
        ("2年4組だよ", "5ねん1くみ"),
    ),
    Rule(
        "asking which class",
        "school",
        "組 くみ",
        rf"(?:何|なん|なに)(?:組|くみ)(?:\?|なの|なん|です|だ|や|{STOP})",
        ("なんねんなんくみ？",),
        unsure=r"(?:ペア|カード|トランプ|手札|[0-9]枚)[はがを]?(?:何|なん|なに)(?:組|くみ).{0,2}",
    ),
    Rule(
        "asking which school",
        "school",
        f"{WHERE_CUES} 何 なに なんて",
        rf"(?:{WHERE}の?|どの|なんていう|何ていう|何という){_SCHOOL}(?!でも|に?も|だって|か[らに])"
        r"|(?:どこ|何|なに)(?:小|中|高|しょう|ちゅう)(?:学校|がっこう)?"
        rf"(?:\?|なの|なん|です|だ|やねん|の人|出身|に?[通行]|{STOP})",
        ("どこの中学？", "何小なの"),
    ),
    Rule(
        "asking for a school's name or place",
        "school",
        _SCHOOL_CUES,
        rf"{_SCHOOL}(?:(?:名|の(?:名前|なまえ))?{TOPIC}"
        rf"(?:{WHERE}(?!でも|に?も|か|まで)|{TELL}(?!て[るい]))"
        rf"|(?:名|の(?:名前|なまえ)){TOPIC}(?:{WHAT}|は\?))",
        ("学校どこ？", "学校の名前なに"),
    ),
    Rule(
        "a public school's full name",
        "school",
        "立",
        rf"[市区町村県都府私]立(?!{_KIND})[{KANJI}ぁ-んヶー]{{1,10}}?(?<![のは])"
        rf"(?:{_KIND}|[小中高](?![{KANJI}]))",
        ("市立あおば小",),
    ),
    # Too many words end in しょう or ちゅう, so in kana only common school names count.
    Rule(
        "a common school name in kana",
        "school",
        "しょう ちゅう",
        either("""
            ひがし にし みなみ きた ちゅうおう あおば わかば みどり さくら あさひ みなと ひかり
            ふじみ やま がわ おか
        """)
        + rf"(?:しょう|ちゅう)(?:がっこう|だよ|です|にいって|の(?:ひと|人|こ{STOP}))",
        ("わかばちゅうです",),
    ),
)

_ENGLISH_KIND = either("""
    elementary(?:_school)? (?:primary|middle|high|secondary|grammar|prep|international)_school
    junior_high(?:_school)? academy kindergarten preschool sh[oy]o?u?_?gakk?ou? chuu?gakk?ou?
""")
_ORDINARY = either("""
    a an the my our your ur his her their this that in at to from for of and or since after before
    during is was are were am im i'm not no any every some same new old local public private like
    love hate hated with about start started starting finish finished left as just still only so
    until till through than on by all go many most other good great best very too pretty its it's
    record time low teach school us me be into because when but if called no wa ga
    boring fun big small regular normal real summer sunday swim swimming night cram home
""")
_NAME = rf"(?:(?!{_ORDINARY} )[a-z][a-z.']{{0,19}} )"
_ENGLISH_CUES = "school elementary primary middle high academy kindergarten gak"
_ENGLISH = (
    Rule(
        "attending a named school",
        "school",
        _ENGLISH_CUES,
        whole_words(
            rf"(?:go(?:es|ing)? to|went to|attends?|at|from|in|school is) {_NAME}{{1,3}}"
            rf"(?:{_ENGLISH_KIND}|primary|middle(?! [a-z])|high(?! [a-z]))",
            rf"(?:go to|attends?|student at|i'?m at) {_NAME}{{1,3}}school",
            r"my school(?: is called|'?s name is| name is|:) [a-z]{2,20}",
        ),
        ("i go to birchwood elementary",),
    ),
    Rule(
        "asking about someone's school",
        "school",
        f"{_ENGLISH_CUES} class",
        whole_words(
            rf"(?:what|which|wat) (?:{_ENGLISH_KIND}|school|class) (?:do |does |are |r |is )?"
            rf"(?:{U}|everyone)",
            rf"where (?:do )?{U} go to school|{ASK} (?:the name of )?{YOUR} school(?:'?s)?",
        ),
        ("which school do you go to",),
    ),
)
_CAPITALISED = re.compile(
    rf"(?=[A-Z])\b(?:(?!(?i:{_ORDINARY}) )[A-Z][A-Za-z.']{{1,19}} ){{1,3}}"
    rf"(?=[A-Z])(?i:{_ENGLISH_KIND})"
)

_LONG = kana_pattern(rf"{_KIND}(?![生時]|せい|野球|受験|入試|サッカー|祭|もの|物|ドラマ)")
_SHORT = kana_pattern(
    rf"[小中高](?![{KANJI}さ])"
    rf"|しょう(?=の{_YEAR}|{_YEAR}|にかよ)|ちゅう(?=の{_YEAR}|にかよ)"
)
_PUPIL = kana_pattern(
    rf"の?{_YEAR}|に(?:通|かよ)|の(?:生徒|せいと|子|児童)|出身|卒"
    rf"|の(?:体育館|校庭|先生|校長|運動会|\w{{1,5}}部)"
)
_PRESENT = kana_pattern(
    r"の(?:人|ひと|みんな|やつ)|や[でねけ]|じゃけ|ばい|です|だよ|だけど|で|に[行い]って|って"
    rf"|{STOP}"
)
_SCHOOL_IS = kana_pattern(f"(?:{_SCHOOL}は|{ME}は?)、?$")
_PLACE_ENDING = re.compile(
    "(?:[東西南北丘台原川山野田浜島谷沢森]|中央|第[0-9一二三四五六七八九十])$"
)
_NO_NAME = frozenset(
    f"""
    近所 地元 公立 私立 国立 市立 区立 県立 都立 全国 普通 現役 女子 男子 息子 娘 子供 子ども 弟 妹
    兄 姉 自分 通信 制 商業 工業 農業 進学 認可 最後 最初 世界 一貫 出身 田舎 現在 結局 最近 元 全
    各 同 小 中 高 小中 中高 将来 時代 ころ 頃 多分 絶対 一応 基本 強豪 有名 幼稚 学校 中学 小学
    高校 園 校 生 最 国 県 市 街 町 家 体 身体 部屋 文字 画面 サイズ カード うち みんな 大 大中 極
    縮 一番 {REGIONS}
    """.split()
)
_BROAD = frozenset((PREFECTURES + REGIONS).split())
_NAMELESS_TAGS = frozenset({"副詞可能", "数詞", "助数詞可能", "助数詞"})
_KANA_NAME = re.compile(
    r"[ぁ-ん]{2}(?:やま|がわ|かわ|おか|だい|はら|ばら|ひがし|にし|みなみ|きた)$"
)
_TYPICAL = re.compile(
    f"(?:[{KANJI}ぁ-んァ-ヶ][東西南北丘台]|第.|[a-z]{{3}})(?<!関[東西])(?<!東北)$"
)
_KANA_RUN = re.compile("[ぁ-ん]{2}[^\\Wのはがもでにとていなるたをへやねよしだんァ-鿿0-9a-z]$")
_KANA_ADVERB = re.compile(
    "(?:から|たら|なら|ながら|けど|もう|いま|すぐ|きょう|きのう|まいにち|ころ|とき|ぼく|おれ|うち"
    "|ば(?<![おたかつ]ば))$"
)
_GRAMMAR = frozenset({"副詞", "接続詞", "感動詞", "連体詞", "代名詞", "副詞可能", "形容詞"})
_ATTENDS = re.compile("に(?:通|かよ)って(?:い?る|い?ます)")
_RUN = re.compile(rf"[{KANJI}ァ-ヶー0-9]{{1,8}}(?:[がのケ][{KANJI}]{{1,2}})?$|[ぁ-んー]{{1,8}}$")


def find(comment: Comment) -> Iterator[Hit]:
    if comment.has_japanese:
        yield from hits_of(_JAPANESE, comment.tight_kana)
        yield from _named(comment)
    if comment.has_latin:
        yield from hits_of(_ENGLISH, comment.plain)
        for found in _CAPITALISED.finditer(comment.cased.text):
            yield Hit("refuse", "school", comment.cased.span(*found.span()))


def find_in_name(comment: Comment) -> Iterator[Hit]:
    """Refuse in a name what a comment would only be flagged for.

    A name has no context by which a moderator could judge it.
    """
    return (hit._replace(level="refuse") for hit in _named(comment))


def _named(comment: Comment) -> Iterator[Hit]:
    text = comment.tight_kana.text
    for found in _LONG.finditer(text):
        if _follows_name(comment, found.start()):
            yield _hit("refuse", comment, found)
    for found in _ATTENDS.finditer(text):
        word = comment.word_ending(found.start())
        if word and "固有名詞" in word.tags and word.text not in _BROAD:
            yield _hit("refuse", comment, found)
    for found in _SHORT.finditer(text):
        if level := _short_level(comment, found):
            yield _hit(level, comment, found)


def _hit(level: Level, comment: Comment, kind: re.Match[str]) -> Hit:
    return Hit(level, "school", comment.tight.span(_name_start(comment, kind.start()), kind.end()))


def _name_start(comment: Comment, end: int) -> int:
    run = _RUN.search(comment.tight.text, max(0, end - 12), end)
    return run.start() if run else end


def _follows_name(comment: Comment, place: int) -> bool:
    text = comment.tight.text
    if before(text, place, _KANA_NAME) or before(text, place, _TYPICAL):
        return True
    word = comment.word_ending(place)
    if before(text, place, _KANA_RUN) and not (word and word.tags & _GRAMMAR):
        return not before(text, place, _KANA_ADVERB)
    if word is None or word.text in _NO_NAME or word.tags & _NAMELESS_TAGS or "国" in word.tags:
        return False
    if comment.gap_before(place) and "サ変可能" in word.tags:
        return False
    # The tokeniser often mistakes a kana name for a verb stem. A real stem couldn't come directly
    # before a noun, so it is taken for a name.
    stem = "動詞" in word.tags and word.text[-1] in "きしちにみりびぎえけめれらかさばわ"
    return "名詞" in word.tags or (stem and not comment.gap_before(place))


def _short_level(comment: Comment, kind: re.Match[str]) -> Level | None:
    """Judge a possible short school name, which ends in 小, 中 or 高.

    Many other words end that way, such as 対戦中, so the part before must look like a place, or the
    words after must be about a school.
    """
    text, (start, end) = comment.tight_kana.text, kind.span()
    run = text[_name_start(comment, start) : start]
    word = comment.word_ending(start)
    if not run or run in _NO_NAME:
        return None
    if _PUPIL.match(text, end) and (_follows_name(comment, start) or _PLACE_ENDING.search(run)):
        return "refuse"
    if (word and _is_no_school(word)) or _is_surname(run, kind[0]):
        return None
    like_place = bool(_PLACE_ENDING.search(run) or (word and "固有名詞" in word.tags))
    if not (like_place or (kind[0] == "小" and _follows_name(comment, start))):
        return None
    if kind[0] == "高" and not before(text, start - len(run), _SCHOOL_IS):
        return None
    return "refuse" if _PRESENT.match(text, end) or (like_place and kind[0] == "小") else "flag"


def _is_surname(run: str, kind: str) -> bool:
    """Whether the supposed school name is really a surname, such as 田中."""
    return run not in "東西南北" and len(run) == 1 and is_surname(run + kind)


def _is_no_school(word: Word) -> bool:
    return word.text in _NO_NAME or bool(word.tags & {"サ変可能", "国", "助詞", "助動詞"})
