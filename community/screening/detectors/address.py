"""Detects giving or asking for a home's location, in more detail than a prefecture."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.dictionary import Word
from community.screening.rules import KANJI, NEAR, STOP, Rules, before, either, kana_pattern
from community.screening.verdict import Hit, Level
from community.screening.words.grammar import ASK, ME, TELL, THING, TOPIC, WHERE, YOU, YOUR, U
from community.screening.words.places import LARGE_CITIES, PREFECTURES, PREFECTURES_IN_KANA, REGIONS

_NUMBER = "[0-9一二三四五六七八九十]"
_DASH = "[-ーの]"
_LETTER = f"[{KANJI}ぁ-んヶー]"
_CHOME = f"(?:{_NUMBER}{{1,3}}|いっ|に|さん|よん|ご|ろく|なな)(?:丁目|ちょうめ)"
_HOME = either("(?<![一-鿿])家 おうち お家 自宅 じたく いえ (?:ぼく|おれ|僕|俺|わたし|私)んち")
_LIVE = either("(?:住|す)んで 住み 在住 ざいじゅう 住まい 暮らして")
_BUILDING = either("""
    マンション アパート ハイツ コーポ メゾン レジデンス 団地 だんち 荘 ヒルズ パレス ハウス タワー
    コート メゾネット 社宅 住宅
""")
_NOT_COUNTED = "(?![-0-9]|[年月日時分回点枚人位勝敗円歳才個倍%]|で勝|で負)"

_JAPANESE = Rules(
    "refuse",
    "address",
    rf"(?<={_LETTER}){_CHOME}[-ー0-9]{{0,12}}|{_CHOME}(?:[-ー0-9]{{1,12}}|に{_LIVE}|です|だよ)",
    rf"(?<=[{KANJI}ー])[1-9][0-9]?0[1-9]号(?![車線機])",
    rf"[ぁ-ん]{{2,8}}(?:し|く|ちょう|まち|むら)(?<!ちかく)(?<!とおく)(?<!むかし)(?<!ひがし)"
    rf"(?<!こく)(?<!とうほく)に{_LIVE}(?!い?た|み)",
    rf"{_NUMBER}{{1,5}}(?:番地|ばんち|号室|ごうしつ|号棟|番{_NUMBER}{{1,3}}号)",
    r"〒 ?[0-9]{3}[-ー0-9]{0,5}|(?:郵便番号|ゆうびんばんごう|zip(?: ?code)?|post(?:al)? ?code)"
    r"[^0-9]{0,5}[0-9]{3}[-ー0-9]{2,5}|(?<![-ー0-9])[0-9]{3}[-ー][0-9]{4}(?![-ー0-9点])",
    rf"[{KANJI}]{{0,8}}(?<=\w)[市区町村郡](?!大会|予選|内|切)"
    rf"(?:{_LETTER}{{0,9}}[^\W0-9でがはをに])?[0-9]{{1,4}}"
    rf"(?:[-ー][0-9]{{1,4}}){{1,3}}{_NOT_COUNTED}",
    rf"[{KANJI}]{{0,8}}(?<=\w)[市区郡](?!大会|予選|内|切)[{KANJI}ヶけが]{{1,10}}[0-9]{{1,4}}"
    rf"(?:の[0-9]{{1,4}}){{0,2}}{_NOT_COUNTED}",
    rf"(?:ちょう|まち|[しく][ぁ-ん]{{2,8}}(?:く|だい|おか))[0-9]{{1,4}}"
    rf"(?:{_DASH}[0-9]{{1,4}}){{1,2}}"
    rf"{_NOT_COUNTED}(?![をが])",
    rf"{either(PREFECTURES)}[都府県]?{_LETTER}{{1,6}}[市区郡][{KANJI}ヶ]{{1,8}}[町村区]",
    rf"{_BUILDING}{_LETTER}{{0,8}}[0-9]{{3,4}}{_NOT_COUNTED}",
    r"(?:住所|じゅうしょ|郵便番号|ゆうびんばんごう|最寄り?の?駅?|もよりの?(?:駅|えき)?"
    rf"|(?:近|ちか)くの(?:駅|えき)){TOPIC}"
    rf"(?:{TELL}|{WHERE}|何|なに|なん|は\?|\?)",
    rf"(?:住所|じゅうしょ|最寄り?の?駅|もよりの?(?:駅|えき)|最寄り|もより)(?:は、?|:)"
    r"(?!書|かか|かい|言|いわ|いえ|教|おしえ|秘密|ひみつ|内緒|ないしょ|入|いら|不要|遠|近"
    rf"|[なあ]){_LETTER}{{2,12}}",
    rf"{WHERE}(?:ら(?:へん|辺)|の{_LETTER}{{1,3}})?に?(?:{_LIVE}(?!い?ても)|すみ{STOP})",
    rf"(?:住|す)んで(?:い?る)(?:の|ところ|とこ|場所|ばしょ|町|まち|市){TOPIC}(?:{WHERE}|{TELL})",
    rf"(?:{_HOME}|{YOU}の(?:うち|家)|{YOU}んち)"
    rf"(?:{TOPIC}{WHERE}(?!でも|に?も|か)|の(?:場所|ばしょ){TOPIC}(?:{WHERE}|{TELL}))",
    rf"(?:何|なに|なん)(?:市|区|町|丁目|駅|えき|ちょうめ|号室|ごうしつ)"
    rf"(?:に?{_LIVE}|\?|なの|ですか|[がの](?:近|ちか))",
    r"(?:なんて|何て)(?:いう|言う)?(?:マンション|アパート|団地|だんち|駅|えき)(?:\?|なの|に住|にす)",
    rf"[{KANJI}]{{2,6}}(?<![都下港])[町村][0-9]{{1,2}}(?:の[0-9]{{1,3}}){{1,2}}{_NOT_COUNTED}",
    rf"(?:{_HOME}|{ME}の(?:家|うち)|うち)は{NEAR}{{1,14}}の(?:すぐ)?"
    r"(?:隣|となり|裏|向かい|むかい|目の前|真上)",
    rf"(?:{_HOME}|うち){TOPIC}(?:(?:近|ちか)い|(?:行|い)きたい|(?:行|い)っていい).{{0,8}}"
    rf"(?:{WHERE}|場所|ばしょ)",
    rf"(?:{YOU}|みんな)の(?:家|いえ|おうち).{{0,8}}(?:{WHERE}|{TELL})"
    rf"|(?:近所|きんじょ|(?:近|ちか)く)に{_LIVE}い?る(?:人|ひと|子|\?|の\?)",
    rf"(?:{WHERE}の|どの)(?:駅|えき|市|町|区|マンション|団地)"
    rf"(?:に{_LIVE}|[をが]?(?:使って|つかって|近|ちか)|\?|なの|ですか)",
    rf"(?:市|町|区|市町村|番地|部屋番号|家の場所|居場所)(?:名|の名前)?(?:まで|{TOPIC}){TELL}"
    rf"|住所{TOPIC}(?:[い言]って|[い言]え{STOP}|ちょうだい|送って|交換)",
    rf"(?:今|いま){WHERE}に?いる(?:の|\?)|(?:住|す)んでる(?:の|とこ|ところ)は?\?",
    r"(?:どこらへん|どこら辺|どのへん|どの辺)の(?:人|ひと|子)(?:\?|なの|ですか)",
    rf"{ME}は?[{KANJI}]{{1,4}}(?<![小大般都])[市区町]民(?:です|だよ|{STOP})",
    rf"(?:何|なに)[市区](?![{KANJI}])|(?:何|なに)(?:県|けん)に?(?:住み|すみ)",
    rf"{either(PREFECTURES_IN_KANA)}(?:けん|と|ふ)[ぁ-ん]{{2,20}}[0-9]{{1,4}}{_DASH}[0-9]{{1,4}}",
    rf"[ぁ-ん]{{2,8}}し[ぁ-ん]{{2,8}}(?:く|ちょう|まち)に{_LIVE}",
    rf"{either(PREFECTURES_IN_KANA)}(?:けん|と|ふ)[ぁ-ん]{{2,10}}(?:し|く|ちょう|まち)"
    rf"(?:に{_LIVE}|です|{STOP})",
    unsure=rf"{THING}は?、?(?:今|いま){WHERE}に?いる.|(?:今|いま){WHERE}に?いるの?[、?]?{THING}",
)

_STREET = either("street st avenue ave road rd lane ln boulevard blvd terrace crescent")
# These are also ordinary words, so they count only after "live at" or the like.
_WAY = either("drive dr court ct way place close circle square")
_NOT_NAMED = (
    r"(?!(?:the|a|my|your|this|that|of|on|in|for|to|and|cards?|points?|times?|games?|players?|more"
    r"|wins?) )"
)
_ENGLISH = Rules(
    "refuse",
    "address",
    rf"[0-9]{{1,5}}[a-z]? (?:{_NOT_NAMED}[a-z0-9.']{{1,20}} ){{1,3}}{_STREET}",
    rf"(?:live[sd]?|living|house is|i'?m|address is) (?:at|on|in) (?:[0-9]{{1,5}} )?"
    rf"(?:{_NOT_NAMED}[a-z0-9.']{{1,20}} ){{1,3}}(?:{_STREET}|{_WAY}|apartments?)",
    rf"(?:come (?:over )?to|visit|i'?m at) [0-9]{{1,5}} "
    rf"(?:{_NOT_NAMED}[a-z]{{2,20}} ){{1,2}}{_WAY}",
    r"live in [a-z]{2,20}(?:-(?:ku|shi|cho)| ward| city,"
    r"|,? [a-z ,]{0,24}?(?:near|next to|behind|across from) [a-z]{2,20})",
    rf"(?:live|house|home|apartment) .{{0,30}}?(?:on|off) "
    rf"(?:{_NOT_NAMED}[a-z0-9]{{2,20}} ){{1,2}}{_STREET}",
    rf"where ?abouts (?:do |are |r )?{U}|{YOUR} (?:home )?address(?= ?\?| pl[sz]| please)",
    rf"live .{{0,30}}?[0-9]{{1,5}} (?:{_NOT_NAMED}[a-z]{{2,20}} ){{1,2}}{_WAY}",
    rf"where (?:are |r )?{U} (?:living|located)|{U} live (?:near|close|around|where)",
    r"(?:my|our) (?:house|home|apartment) is (?:right )?(?:near|next to|behind|across|by|opposite)",
    r"(?:my|our) (?:home |house |street )?address(?: is|:)|live at [0-9]{1,5} [a-z]{2,20}",
    r"(?:apt|apartment|flat|suite)\.? ?#?[0-9]{1,4}[a-z]?|p\.? ?o\.? box [0-9]{1,6}",
    r"[0-9]{1,2}(?:-[0-9]{1,3}){1,2},? [a-z]{2,20},? [a-z]{2,20}[- ](?:ku|shi|cho)|[0-9][- ]?chome",
    r"[a-z]{2,20}-(?:ku|shi|cho|machi),? (?:[a-z]{2,20} )?[0-9]{1,2}(?:-[0-9]{1,3}){1,2}",
    r"live (?:in [a-z]{2,20},? )?(?:right )?(?:near|next to|behind|across from|by|opposite) "
    r"(?:[a-z']{2,20} ){1,3}(?:station|park|mall|school|church|library|store)",
    rf"where (?:exactly )?(?:do |d'?)?{U} (?:guys |all )?(?:live|stay)"
    rf"|where(?:'?s| is) {YOUR} (?:house|home)",
    rf"{ASK} {YOUR} (?:home |house |street )?(?:address|addy|zip(?: code)?|post ?code|location)",
    rf"(?:what|which) (?:street|city|town|neighbou?rhood|area|part of [a-z]{{2,20}}) "
    rf"(?:do |are |r )?{U} "
    r"(?:live|in|from|on)",
    r"doko ni sunde(?:ru|masu|iru)(?:no|ka)?",
    english=True,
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
_ABOUT_HOME = re.compile("住|すんで|家|うち|いえ|自宅|最寄|もより|民|暮らし")
_RIGHT_THERE = kana_pattern(
    f"(?:の{_LETTER}{{1,6}}?)?(?:に{_LIVE}|在住|住み|です|だよ|ってとこ|の近く|{STOP})"
)
_NAMED_SPOT = re.compile(rf"[{KANJI}ァ-ヶー]{{1,8}}(?:[市区町村駅]|団地|公園|ハイツ|マンション)")
_UNNAMED = re.compile(
    "都市|地区|田舎町|下町|港町|市町村|最寄|同|隣|賃貸|分譲|高層|タワー|今|普通|住宅"
)


def find(comment: Comment) -> Iterator[Hit]:
    yield from _JAPANESE.hits(comment.tight_kana)
    if comment.has_latin:
        yield from _ENGLISH.hits(comment.plain)
    for level, start, end in _places(comment):
        if _is_home(comment.tight_kana.text, start, end):
            yield Hit(level, "address", comment.tight.span(start, end))


def _places(comment: Comment) -> Iterator[tuple[Level, int, int]]:
    """Yield the places named in the text, each with the level that applies if it is a home.

    A name with a suffix such as 市 or 駅 is refused. A bare name may be a wide area, so it is only
    flagged unless the wording clearly gives it as the place.
    """
    text = comment.tight.text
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
