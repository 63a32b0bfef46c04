"""Detects real names, English or Japanese, in Latin letters, and requests for them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from community.screening import full_names, romaji
from community.screening.comment import Comment
from community.screening.rules import Rule, before, either, hits_of, whole_words
from community.screening.verdict import Hit, Level
from community.screening.words import people
from community.screening.words.grammar import ASK, YOUR

_GIVEN_NAMES = frozenset(people.ENGLISH_GIVEN_NAMES.split())
_SURNAMES = frozenset(people.ENGLISH_SURNAMES.split())
_JAPANESE_GIVEN_NAMES = frozenset(map(romaji.shortened, full_names.GIVEN_NAMES))
_JAPANESE_SURNAMES = frozenset(map(romaji.shortened, full_names.SURNAMES))
# Capitalised words that follow a first name without being a surname.
_NOT_SURNAME = re.compile(
    either("""
    and or of the is was in on at from to i im here too lol btw but so my please thanks king queen
    jack ace joker cards? sevens dobon cpu games? man boy girl cat dog bear fan pro master gaming
    panda penguin rabbit fox owl star level speed power attack score points? plays? wins? chan kun
    san desu
    """)
)

_LIKE_SURNAME = re.compile(
    r"ma?c[a-z]{4,}|[a-z]{3,}(?:son|sen|sk[iy]|ez|man|ton|berg|stein|ley|ford|wood|field|ov|ell)"
    r"|[a-z]{3,}(?:bury|worth|shaw|wick|ham|croft|brook|ridge|more|well|smith|dale|combe|elli|etti)"
)

_NOT_GIVEN = re.compile(either("an? the not so very just still really only [a-z]+ing"))
_FIRST_NAME_GIVEN = re.compile(r"(?:i'?m|i am|call me|it'?s) ([a-z]{2,20})(?: btw)?[,.!] $")
_AGE = re.compile(
    r",? (?:and )?(?:i'?m|i am|aged?) (?:[0-9]{1,2}\b|in (?:[0-9].. grade|(?:year|grade) [0-9]))"
    r"| (?:from|in) (?:class|room|year|grade|my class|my school|school)\b"
)

_REAL = either("real full last first actual family irl")
_RULES = (
    Rule(
        "asking for a name",
        "name",
        "name",
        whole_words(
            rf"{ASK} {YOUR} (?:(?:{_REAL} ){{0,2}}names?|surname)",
            rf"{YOUR} {_REAL} name(?= ?\?| pl[sz]| please)",
        ),
        ("what is your real name",),
    ),
    Rule(
        "stating a full or a last name",
        "name",
        "name",
        whole_words(
            rf"(?:my |his |her |(?<=, ))(?:(?:{_REAL} ){{1,2}}name|surname)(?: is|'s|:)? "
            r"(?!(?:is|was|choice|idea|a|not|secret|private|hidden|in|on|here|and|to|but"
            r"|or) ?\b)[a-z]{2,20}"
        ),
        ("my last name is okafor",),
    ),
)

_WORD = re.compile(r"[A-Z][a-z]+(?:'[A-Z][a-z]+)?|[A-Z]+(?![a-z])|[a-z]+")
_NAME_IS = re.compile(
    r"(?:\b(?:my|his|her|friend'?s) name(?: is|'?s|:)|(?:^|real |first |last |the )name"
    r"(?:s| is|'?s|:)|\b(?:i'?m|am) called"
    r"|namae (?:wa|ha)|(?:名前|なまえ)は) ?$"
)
_INTRODUCED = re.compile(
    r"(?:\b(?:i'?m|i am|this is|it'?s me|call me|signed|love|sincerely|regards|yours|thanks"
    r"|shout ?out to|(?:are|r) (?:you|u)|is (?:this|that)|(?:boku|watashi|ore|atashi) (?:wa|ha)"
    r"|(?:friend|bff|buddy|pal|mate|coach|son|daughter|bestie|classmate|brother|sister|cousin"
    r"|teacher|crush|neighbou?r|mom|dad)"
    r"(?: is(?: named| called)?|'s name is)?|(?:is|are|r) (?:really|actually)),? |"
    r"(?:^|[.!?] ?| )[-~] ?"
    r"|(?:^|[.!,] |hey |hi |hello |yo )(?:from|by|it'?s) |(?:ぼく|僕|わたし|私|おれ|俺)は ?)$"
)
_NAMED = re.compile(
    r",? ?(?:(?:was |is )?here\b|desu|dayo|to (?:ii|mou?shi)masu|です|だよ|といいます|と言います"
    r"|っていいます|くん|ちゃん"
    r"|(?:from|in|is in) my (?:class|school)|is my (?:real name|name|friend|classmate|best)"
    r"|\(?(?:age )?[0-9]{1,2}(?:\)| years| yo\b|さい|歳)|age [0-9])"
)


def find(comment: Comment) -> Iterator[Hit]:
    if not comment.has_latin:
        return
    yield from hits_of(_RULES, comment.plain)
    words = list(_WORD.finditer(comment.cased.text))
    for first, second in _pairs(comment, words):
        if level := _level(comment, first, second):
            yield Hit(level, "name", comment.plain.span(first.start(), second.end()))
    for word in words:
        if _is_known(word[0].lower()) and before(comment.kana.text, word.start(), _NAME_IS):
            yield Hit("refuse", "name", comment.plain.span(*word.span()))


def find_in_name(comment: Comment) -> Iterator[Hit]:
    words = list(_WORD.finditer(comment.cased.text))
    for first, second in _pairs(comment, words):
        if _is_full_name(first[0].lower(), second[0].lower()):
            yield Hit("refuse", "name", comment.plain.span(first.start(), second.end()))
    for word in words:
        name = word[0].lower()
        cuts = range(3, min(len(name), 20) - 2)
        if any(_is_full_name(name[:cut], name[cut:]) for cut in cuts):
            yield Hit("refuse", "name", comment.plain.span(*word.span()))


def _pairs(
    comment: Comment, words: list[re.Match[str]]
) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    for first, second in pairwise(words):
        if comment.plain.text[first.end() : second.start()] in ("", " ", "_", ".", "・"):
            yield first, second


def _level(comment: Comment, first: re.Match[str], second: re.Match[str]) -> Level | None:
    text, start, end = comment.kana.text, first.start(), second.end()
    one, two = first[0].lower(), second[0].lower()
    capitals = first[0].istitle() and second[0].istitle() and not _NOT_SURNAME.fullmatch(two)
    sure = _is_full_name(one, two)
    sure = sure or (one in _GIVEN_NAMES and bool(_LIKE_SURNAME.fullmatch(two)))
    if before(text, start, _NAME_IS) and _is_known(one) and not _NOT_SURNAME.fullmatch(two):
        return "refuse"
    if _is_self_introduction(text, first, second):
        return "refuse"
    if not (sure or capitals) or full_names.is_famous(one + two):
        return None
    if before(text, start, _NAME_IS):
        return "refuse" if sure or _is_known(one) or _is_known(two) else "flag"
    if not (sure or _is_known(one) or two in _SURNAMES or _japanese(two) in _JAPANESE_SURNAMES):
        return None
    alone = sure and start == 0 and len(text) - end < 3
    if alone or before(text, start, _INTRODUCED) or _NAMED.match(text, end):
        return "refuse"
    return "flag" if sure else None


def _is_self_introduction(text: str, first: re.Match[str], second: re.Match[str]) -> bool:
    """Recognise an unusual or lower-case name by its context.

    Either an age or a class follows it, or the first name is repeated, as in "im Al, Al Pike".
    """
    one, two = first[0].lower(), second[0].lower()
    known, like_surname = _is_known(one), two in _SURNAMES or bool(_LIKE_SURNAME.fullmatch(two))
    if not (known or like_surname) or _NOT_SURNAME.fullmatch(two) or _NOT_GIVEN.fullmatch(one):
        return False
    earlier = _FIRST_NAME_GIVEN.search(text, max(0, first.start() - 30), first.start())
    repeated = earlier is not None and earlier[1] == one
    aged = _AGE.match(text, second.end()) and before(text, first.start(), _INTRODUCED)
    return bool(aged or (known and repeated)) and not full_names.is_famous(one + two)


@lru_cache(maxsize=1024)
def _japanese(word: str) -> str:
    return romaji.shortened(romaji.to_kana(re.sub("oh(?![aiueo])", "o", word)))


def _is_known(word: str) -> bool:
    if word in _GIVEN_NAMES:
        return True
    kana = _japanese(word)
    return kana in _JAPANESE_GIVEN_NAMES or kana in _JAPANESE_SURNAMES


def _is_full_name(one: str, two: str) -> bool:
    """Whether two words make a full name that isn't famous. Japanese ones go in either order."""
    if one in _GIVEN_NAMES and two in _SURNAMES:
        return not full_names.is_famous(one + two)
    for given, family in ((one, two), (two, one)):
        if _japanese(family) in _JAPANESE_SURNAMES and _is_given_name(given):
            return not full_names.is_famous(one + two)
    return False


def _is_given_name(word: str) -> bool:
    if word in _GIVEN_NAMES or _japanese(word) in _JAPANESE_GIVEN_NAMES:
        return True
    return len(word) > 4 and full_names.is_given_name(romaji.to_kana(word))
