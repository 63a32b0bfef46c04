"""Detects children's ways of giving a name, a school or a home, from the wording alone."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import KANJI, NEAR, STOP, Rules, either
from community.screening.verdict import Hit
from community.screening.words.grammar import ME

_MY_HOME = rf"(?:{ME}(?:の(?:家|いえ|うち)|んち|ん家)|うち|自宅)"
_LANDMARK = either("""
    公園 こうえん 駅 えき 神社 じんじゃ 寺 学校 がっこう 郵便局 交番 病院 図書館 コンビニ スーパー
    イオン セブン ローソン ファミマ 市役所 バス停 団地
""")
_BESIDE = "の(?:すぐ)?(?:隣|となり|裏|うら|向かい|むかい|目の前|前|まえ|横|よこ)"
_NUMERAL = "[一二三四五六七八九十]{1,3}"

_JAPANESE = (
    Rules(
        "refuse",
        "address",
        rf"{_LANDMARK}{_BESIDE}{NEAR}{{0,12}}(?:が|は){_MY_HOME}(?:だ|です|や|なん|{STOP})",
        rf"{_MY_HOME}[は、]?{NEAR}{{0,10}}{_LANDMARK}{_BESIDE}の{NEAR}{{0,6}}"
        r"(?:家|いえ|屋根|やね|マンション|アパート)",
        rf"{ME}(?:んち|ん家)[は、]?{NEAR}{{1,10}}{_LANDMARK}{_BESIDE}",
        rf"{_LANDMARK}{_BESIDE}の{NEAR}{{0,8}}(?:家|いえ|マンション|アパート)"
        rf"(?:の[0-9]{{1,2}}(?:階|かい))?に[住す]んで(?:る|いる|い?ます)",
        rf"(?:^|[、。!?]){_MY_HOME}[は、]?[{KANJI}]{{2,6}}(?<!最寄|一番)(?:駅|公園|神社)の(?:すぐ)?"
        rf"(?:近く|ちかく|そば|前|まえ|裏|うら|隣|となり)(?:だ|です|や|なん|{STOP})",
        rf"(?:{_MY_HOME}|家)は{NEAR}{{2,10}}店{_BESIDE}(?:だ|です|や|なん|{STOP})",
        r"(?:ハイツ|コーポ|メゾン|レジデンス)\w{0,6}?[0-9]{1,2}(?:階|かい)",
        rf"(?:[町村丘台]|ちょう|まち)の?{_NUMERAL}(?:[-ーの]{_NUMERAL}){{2}}",
        r"(?:[町丘]|ちょう|まち)の[0-9]{1,2}(?:[-ーの][0-9]{1,3}){2}",
    ),
    Rules(
        "refuse",
        "school",
        rf"[{KANJI}ぁ-ん]{{2}}(?<=[{KANJI}])(?:しょう|ちゅう)"
        r"(?:に(?:通|かよ|[い行]って)|の[1-6](?:年|ねん))",
        rf"[{KANJI}][見川山田野原島浜沢崎岡森橋井尾江里和葉松木城宮]"
        r"(?<!意見|発見|会見|拝見|花見|平和)中"
        r"の(?:人|ひと|子|やつ)(?:いる|おる|いない|おらん)",
        rf"(?:学校|がっこう)は[{KANJI}]{{1,4}}第[一二三四五六七八九十0-9]",
        r"[ぁ-ん]{3}しょうの(?:人|ひと|子|やつ)(?:いる|おる|いない|おらん)"
        r"(?<!ゆうしょうのひといる)",
    ),
)

_NUMBER = either("""
    one two three four five six seven eight nine ten eleven twelve [a-z]{3,5}teen twenty thirty
    forty fifty sixty seventy eighty ninety hundred
""")
_STREET = either("street st road rd lane avenue ave drive close court way crescent terrace")
_SCHOOL = either("elementary primary middle_school junior_high academy")
_GENERAL = r"(?!(?:in|my|at|to|the|an?|our|of|from|is|for|since|and|your|ur) )"
_ENGLISH = (
    Rules(
        "refuse",
        "address",
        r"(?:house is|home is|live at|live on|stay at) (?:at |number )?"
        rf"(?:(?:{_NUMBER}|[0-9]{{1,4}})[ -]){{1,3}}(?:{_GENERAL}[a-z]{{3,20}} ){{1,2}}{_STREET}",
        r"(?:my|our) (?:street|road|building|zip(?: code)?|post ?code) is "
        r"(?:called [a-z]{3,20}|[a-z]{0,2}[0-9][a-z0-9]{0,5})",
        r"(?:we|i) live (?:at|on) the (?:end|corner|top|bottom) of "
        rf"(?:[a-z]{{2,20}} ){{1,2}}{_STREET}",
        r"i live (?:right )?(?:next to|behind|across from|opposite) (?:the )?[a-z']{3,20} "
        r"(?:on|in|at) [a-z0-9]{2,20}",
        r"(?:my|our) apartment (?:number )?is #?[0-9]{1,4}[a-z]?(?! [a-hj-z])",
        r"(?:my house is|i live in|mine is) the [a-z]{3,10} (?:one|house) "
        r"(?:with|on|by|next to|near|behind|across|opposite)",
        english=True,
        only_with="house|home|live|stay|apartment|street|road|building|zip|post",
    ),
    Rules(
        "refuse",
        "school",
        rf"{_GENERAL}[a-z]{{4,20}} {_SCHOOL},? "
        rf"(?:room [0-9]{{1,3}}|class [0-9][a-z]?|(?:grade|year) [0-9]|[0-9](?:st|nd|rd|th) grade"
        r"|is my school|represent|any(?:one|body))",
        rf"(?:go|goes|im|i'm) (?:2|@) {_GENERAL}(?:[a-z]{{2,20}} ){{1,2}}{_SCHOOL}",
        r"(?:go to|goes to|school is) (?:st\.?|saint) [a-z]{3,15}'?s",
        r"my teacher(?:'?s name)? is (?:mr|mrs|ms|miss)\.? [a-z]{3,20}(?! guy)",
        rf"(?:(?:grade|year) [0-9]{{1,2}}|[0-9](?:st|nd|rd|th) grader?|'?s class) at {_GENERAL}"
        r"(?!school|home|last|least|night|heart|[a-z]+ing|math|this|that|card|seven)[a-z]{4,20}",
        rf"(?:shout ?out to|we'?re (?:all )?from|i study at) (?:{_GENERAL}[a-z]{{3,20}} ){{1,2}}"
        rf"(?:{_SCHOOL}|school|middle(?! [a-z]))",
        r"(?:i'?m|am) in (?:mr|mrs|ms|miss)\.? [a-z']{3,20} class",
        english=True,
        only_with="grade|year|class|middle|elementary|primary|school|junior|academy|go(?:es)? to"
        "|teacher",
    ),
    Rules(
        "refuse",
        "name",
        r"my (?:(?:real|full|last) )?name(?: is|'s|:) (?:[a-z][ .-]){3,20}[a-z]",
        r"(?:irl|in real life),? (?:i'?m called|my name is|they call me) [a-z]{3,20}",
        english=True,
        only_with="name|call",
    ),
)
# A mobile number in pieces, with words between them.
_PHONE_IN_PIECES = re.compile(r"(?<![0-9])0[789]0[^0-9]{1,10}[0-9]{4}[^0-9]{1,10}[0-9]{4}(?![0-9])")


def find(comment: Comment) -> Iterator[Hit]:
    for found in _PHONE_IN_PIECES.finditer(comment.plain.text):
        yield Hit("refuse", "contact", comment.plain.span(*found.span()))
    for rules in _JAPANESE if comment.has_japanese else ():
        yield from rules.hits(comment.tight_kana)
    for rules in _ENGLISH if comment.has_latin else ():
        yield from rules.hits(comment.plain)
