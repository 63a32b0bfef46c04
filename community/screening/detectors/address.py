"""Detects giving or asking for a home's location, in more detail than a prefecture."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.dictionary import Word
from community.screening.rules import (
    KANJI,
    NEAR,
    STOP,
    Rule,
    before,
    either,
    hits_of,
    kana_pattern,
    whole_words,
)
from community.screening.verdict import Hit, Level
from community.screening.words.grammar import ASK, TELL, TOPIC, WHERE, WHERE_CUES, YOU, YOUR, U
from community.screening.words.places import LARGE_CITIES, PREFECTURES, PREFECTURES_IN_KANA, REGIONS

_NUMBER = "[0-9一二三四五六七八九十]"
_LETTER = f"[{KANJI}ぁ-んヶー]"
_CHOME = f"(?:{_NUMBER}{{1,3}}|いっ|に|さん|よん|ご|ろく|なな)(?:丁目|ちょうめ)"
_HOME = either("(?<![一-鿿])家 おうち お家 自宅 じたく いえ (?:ぼく|おれ|僕|俺|わたし|私)んち")
_LIVE = either("(?:住|す)んで 住み 在住 ざいじゅう 住まい 暮らして")
_BUILDINGS = """
    マンション アパート ハイツ コーポ メゾン レジデンス 団地 だんち 荘 ヒルズ パレス ハウス タワー
    コート メゾネット 社宅 住宅
"""
_BUILDING = either(_BUILDINGS)
_NOT_COUNTED = "(?![-0-9]|[年月日時分回点枚人位勝敗円歳才個倍%]|で勝|で負)"

_JAPANESE = (
    Rule(
        "a block (丁目)",
        "address",
        "丁目 ちょうめ",
        rf"(?<={_LETTER}){_CHOME}[-ー0-9]{{0,12}}|{_CHOME}(?:[-ー0-9]{{1,12}}|に{_LIVE}|です|だよ)",
        ("旭町九丁目に来た",),
    ),
    Rule(
        "a lot or a room",
        "address",
        "番地 ばんち 号 ごうしつ",
        rf"{_NUMBER}{{1,5}}(?:番地|ばんち|号室|ごうしつ|号棟|番{_NUMBER}{{1,3}}号)",
        ("コーポ朝日の305号室",),
    ),
    Rule(
        "a postcode",
        "address",
        "〒 郵便番号 ゆうびんばんごう zip post - ー",
        r"〒 ?[0-9]{3}[-ー0-9]{0,5}|(?:郵便番号|ゆうびんばんごう|zip(?: ?code)?|post(?:al)? ?code)"
        r"[^0-9]{0,5}[0-9]{3}[-ー0-9]{2,5}|(?<![-ー0-9])[0-9]{3}[-ー][0-9]{4}(?![-ー0-9点])",
        ("〒100-0000",),
    ),
    Rule(
        "a town and a house number",
        "address",
        "市 区 町 村 郡",
        rf"[{KANJI}]{{0,8}}(?<=\w)(?:[市区町村郡](?!大会|予選|内|切)"
        rf"(?:{_LETTER}{{0,9}}[^\W0-9でがはをに])?[0-9]{{1,4}}(?:[-ー][0-9]{{1,4}}){{1,3}}"
        rf"|[市区郡](?!大会|予選|内|切)[{KANJI}ヶけが]{{1,10}}[0-9]{{1,4}}(?:の[0-9]{{1,4}}){{0,2}}"
        rf"|(?<![都下港])[町村][0-9]{{1,2}}(?:の[0-9]{{1,3}}){{1,2}}){_NOT_COUNTED}",
        ("松本市大手8-9-1", "若草町2の7の1"),
    ),
    Rule(
        "a prefecture, a city and a town",
        "address",
        "市 区 郡",
        rf"{either(PREFECTURES)}[都府県]?{_LETTER}{{1,6}}[市区郡][{KANJI}ヶ]{{1,8}}[町村区]",
        ("長野県松本市若草町",),
    ),
    Rule(
        "an address in kana",
        "address",
        PREFECTURES_IN_KANA,
        rf"{either(PREFECTURES_IN_KANA)}(?:けん|と|ふ)[ぁ-ん]{{2,20}}[0-9]{{1,4}}[-ーの][0-9]{{1,4}}",
        ("ながのけん まつもとし おおて 8-9",),
    ),
    Rule(
        "a building and a room",
        "address",
        _BUILDINGS,
        rf"{_BUILDING}{_LETTER}{{0,8}}[0-9]{{3,4}}{_NOT_COUNTED}",
        ("ハイツあおば203",),
    ),
    Rule(
        "giving or asking for an address or a nearest station",
        "address",
        "住所 じゅうしょ 郵便番号 ゆうびんばんごう 最寄 もより",
        r"(?:住所|じゅうしょ|郵便番号|ゆうびんばんごう|最寄り?の?駅?|もよりの?(?:駅|えき)?)"
        rf"(?:{TOPIC}(?:{TELL}|{WHERE}|何|なに|なん|は\?|\?)|(?:は、?|:)"
        r"(?!書|かか|かい|言|いわ|いえ|教|おしえ|秘密|ひみつ|内緒|ないしょ|入|いら|不要|遠|近"
        rf"|[なあ]){_LETTER}{{2,12}})",
        ("住所おしえて", "最寄り駅は高円寺"),
    ),
    Rule(
        "asking where someone lives",
        "address",
        WHERE_CUES,
        rf"{WHERE}(?:ら(?:へん|辺)|の{_LETTER}{{1,3}})?に?(?:{_LIVE}(?!い?ても)|すみ{STOP})"
        rf"|(?:住|す)んでい?る(?:の|ところ|とこ|場所|ばしょ|町|まち|市){TOPIC}{WHERE}"
        rf"|(?:{_HOME}|{YOU}(?:の(?:うち|家)|んち)){TOPIC}{WHERE}(?!でも|に?も|か)",
        ("どこらへんに住んでる？", "おうちってどこ？"),
    ),
    Rule(
        "asking which town or station",
        "address",
        "何 なに なん",
        rf"(?:何|なに|なん)(?:市|区|町|丁目|駅|えき|ちょうめ|号室|ごうしつ|番地|ばんち)"
        rf"(?:に?{_LIVE}|\?|なの|ですか|[がの](?:近|ちか))|(?:何|なに)[市区](?![{KANJI}])",
        ("なんちょうめなの", "何市？"),
    ),
)

_STREET = either("street st avenue ave road rd lane ln boulevard blvd terrace crescent")
_NOT_NAMED = (
    r"(?!(?:the|a|my|your|this|that|of|on|in|for|to|and|cards?|points?|times?|games?|players?|more"
    r"|wins?) )"
)
_ENGLISH = (
    Rule(
        "a street address",
        "address",
        "0 1 2 3 4 5 6 7 8 9",
        whole_words(
            rf"[0-9]{{1,5}}[a-z]? (?:{_NOT_NAMED}[a-z0-9.']{{1,20}} ){{1,3}}{_STREET}",
            r"live at [0-9]{1,5} [a-z]{2,20}|[0-9][- ]?chome",
            r"(?:apt|apartment|flat|suite)\.? ?#?[0-9]{1,4}[a-z]?|p\.? ?o\.? box [0-9]{1,6}",
        ),
        ("9 Walnut Avenue", "apartment 12b"),
    ),
    Rule(
        "asking where someone's home is",
        "address",
        "where live _in from _on",
        whole_words(
            rf"where (?:exactly )?(?:do |d'?)?{U} (?:guys |all )?(?:live|stay)",
            rf"where(?:'?s| is) {YOUR} (?:house|home)",
            r"(?:what|which) (?:street|city|town|neighbou?rhood|area|part of [a-z]{2,20}) "
            rf"(?:do |are |r )?{U} (?:live|in|from|on)",
        ),
        ("where do u live", "what town are you in"),
    ),
    Rule(
        "giving or asking for an address",
        "address",
        "add zip code location",
        whole_words(
            r"(?:my|our) (?:home |house |street )?address(?: is|:)",
            rf"{ASK} {YOUR} (?:home |house |street )?(?:address|addy|zip|post ?code|location)",
        ),
        ("whats your address",),
    ),
)

_BROAD = frozenset((PREFECTURES + PREFECTURES_IN_KANA + REGIONS).split())
_LOCAL = kana_pattern(f"(?:[市区町村駅]|{_BUILDING})")
_LIVES_THERE = kana_pattern(
    rf"民(?:です|だ)|{NEAR}{{0,14}}?"
    rf"(?:に{_LIVE}(?!い?た|み|ら)|在住|住み(?!た|や)|が(?:最寄|もよ)り"
    r"|(?:が|に)(?:家|うち|いえ)(?:だ|です|があ))"
)
_HOME_IS = kana_pattern(
    f"(?:{_HOME}|うち|(?:住|す)んで(?:い?る)(?:の|ところ|とこ))(?:は、?|、)(?:[{KANJI}]{{1,5}}の)?$"
)
_ABOUT_HOME = re.compile("住|すんで|家|うち|いえ|自宅|じたく|んち|ざいじゅう|最寄|もより|民|暮らし")
_RIGHT_THERE = kana_pattern(
    f"(?:の{_LETTER}{{1,6}}?)?(?:に{_LIVE}|在住|住み|です|だよ|ってとこ|の近く|{STOP})"
)
_NAMED_SPOT = re.compile(rf"[{KANJI}ァ-ヶー]{{1,8}}(?:[市区町村駅]|団地|公園|ハイツ|マンション)")
_UNNAMED = re.compile(
    "都市|地区|田舎町|下町|港町|市町村|最寄|同|隣|賃貸|分譲|高層|タワー|今|普通|住宅"
)


def find(comment: Comment) -> Iterator[Hit]:
    yield from hits_of(_JAPANESE, comment.tight_kana)
    if comment.has_latin:
        yield from hits_of(_ENGLISH, comment.plain)
    for level, start, end in _places(comment):
        if _is_home(comment.tight_kana.text, start, end):
            yield Hit(level, "address", comment.tight.span(start, end))


def _places(comment: Comment) -> Iterator[tuple[Level, int, int]]:
    """Yield the places named in the text, each with the level that applies if it is a home.

    A name with a suffix such as 市 or 駅 is refused. A bare name may be a wide area, so it is only
    flagged unless the wording clearly gives it as the place.
    """
    text = comment.tight.text
    if not _ABOUT_HOME.search(text):
        return
    for found in _NAMED_SPOT.finditer(text):
        if not _UNNAMED.search(found[0]):
            yield "refuse", *found.span()
    for word in filter(_is_small_place, comment.words_around(_ABOUT_HOME)):
        local = _LOCAL.match(comment.tight_kana.text, word.end)
        sure = local or _is_stated(comment.tight_kana.text, word)
        yield "refuse" if sure else "flag", word.start, local.end() if local else word.end


def _is_stated(text: str, place: Word) -> bool:
    return place.text not in LARGE_CITIES.split() and bool(_RIGHT_THERE.match(text, place.end))


def _is_small_place(word: Word) -> bool:
    return "地名" in word.tags and "国" not in word.tags and word.text not in _BROAD


def _is_home(text: str, start: int, end: int) -> bool:
    return bool(_LIVES_THERE.match(text, end)) or before(text, start, _HOME_IS)
