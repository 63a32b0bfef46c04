"""Swearing, slurs, insults, threats and sexual talk in Latin letters."""

import re
from collections.abc import Iterator

from community.screening import leet
from community.screening.comment import Comment
from community.screening.normalise import View
from community.screening.romaji import is_among_romaji
from community.screening.rules import Rule, before, by_first_letter, either, hits_of, whole_words
from community.screening.verdict import Hit
from community.screening.words import abuse_en as words
from community.screening.words.grammar import YOUR, U


def _stretched(word: str) -> str:
    """A pattern for the word in which letters may repeat, and any but the first may be * or #."""
    return f"{word[0]}{word[0]}*" + "".join(f"[{letter}*#]+" for letter in word[1:])


def _disguised(listed: str) -> str:
    """A pattern for any listed word, stretched or spaced out."""
    spaced = (r"[ ._*/-]{1,3}".join(word) for word in listed.split() if len(word) > 2)
    return by_first_letter([*map(_stretched, listed.split()), *spaced])


def _words(listed: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){_disguised(listed)}(?![a-z])")


_REFUSED = _words(words.REFUSED)
_ROMAJI = _words(words.ROMAJI)
_STEMS = re.compile(rf"(?<![a-z])(?!snigger)[a-z]{{0,12}}?{_disguised(words.STEMS)}[a-z]{{0,12}}")
_INSULTS = _words(words.INSULTS)
_INNOCENT = re.compile(
    r"chink in|cock-a|pussy ?(?:cat|willow)|coon ?(?:hound|skin|can)|cum laude"
    r"|fatty (?:acid|food|fish)"
    # These look like a listed word with a letter stretched.
    r"|assess|rapp(?:ed|ing)|annal|shiite|bonner"
)
_OWN = re.compile(
    r"\b(?:i'?m|i am|i was|i feel|i felt|i made|i did|my|silly me)\b(?: (?!you|u\b|ur\b)\w+){0,3} $"
)
_OWN_SLIP = re.compile(r" (?:me|of me|like me|mistake|question|bug|luck|move)\b")
_OF_A_THING = re.compile(
    r" (?:lag|jokers?|cards?|hand|deck|game|rules?|bots?|cpu|computer|timer|button|wifi|internet"
    r"|phone|ipad|tablet|ads?|glitch|kings?|queens?|aces?|homework)\b"
)
_A_BOT_IS = re.compile(
    r"\b(?:bots?|cpu|computer|ai)(?: opponent| player)? (?:is|are) (?:\w+ ){0,2}$"
)

_CALLED = either(words.NAMES_CALLED)
_VERY = (
    r"(?:(?:so+|such|an?|the|really|just|all|very|big|little|total|complete|absolute|literally|fat"
    r"|ugly) ){0,4}"
)
_TARGET = either(f"{U} him her them everyone")
_WILL = either("i'?ll i_will i'?m_(?:gonna|going_to) imma ima gonna i_(?:want_to|wanna)")
_PHRASES = (
    Rule(
        "calling someone a name",
        "abuse",
        "",
        whole_words(
            rf"(?:{U} (?:guys |all )?(?:are|r|look|sound)|you'?re|ur|(?:he|she)(?:'?s| is)"
            rf"|{YOUR} (?:mom|mum|mama|face)(?: is|'s)?"
            rf"|(?:devs?|developers?|creator|made this(?: game)?) (?:is|are)) {_VERY}{_CALLED}",
            rf"(?<!thank )(?<!for )(?<!give ){U} {_VERY}"
            r"(?:losers?|noobs?|freak|creep|jerk|clown|pig|fool|weirdo|dummy|ugly)",
            r"(?<![a-z] )losers?(?! ?[a-z])",
        ),
        ("you are pathetic", "you big loser"),
    ),
    Rule(
        "a curse",
        "abuse",
        "su stink smell screw piss shut f_ hell",
        whole_words(
            rf"(?:{U}|{U} all|{U} guys|devs?|he|she) (?:really )?(?:su+c+k+s?|sux|stinks?|smell)"
            r"(?! like a)",
            r"suck (?:my|it)|screw (?:you|u|off)|piss off|f (?:you|u|off)|(?:go to|burn in) hell",
            r"shut (?:up(?! and take|,? no way)|it|your|ur)|shut the [a-z]{1,8} up",
        ),
        ("you suck", "shut up"),
    ),
    Rule(
        "wishing someone dead, in English",
        "abuse",
        "sel bleach dead die jump life shine",
        whole_words(
            r"(?:kill|hang|neck|unalive|shoot|cut) (?:your|ur|yo) ?sel(?:f|ves)",
            rf"drink bleach|drop dead|jump off a|end {YOUR} life|wish {U} (?:were|was) dead",
            rf"(?:go|just|please|pls|{U} should|{U} deserve to|hope {U}) (?:and |go |just )?die"
            r"(?! in the game| hard| and (?:restart|try))",
            r"(?:omae|temee?) (?:wa )?shine|shine ?(?:yo|kasu|boke|よ)",
        ),
        ("go die", "omae shine"),
    ),
    Rule(
        "a threat of harm",
        "abuse",
        "kill hurt stab shoot punch murder strangle choke beat know bomb",
        whole_words(
            rf"{_WILL} (?:find {U} and |come and )?"
            r"(?:kill|hurt|stab|shoot|punch|murder|strangle|choke) "
            rf"(?:{_TARGET}|{YOUR} (?:family|mom|mum|dog|face))",
            rf"beat {U} up|i know where {U} live|(?:bomb|shoot up) (?:the|your|my) school",
        ),
        ("i will hurt you",),
    ),
    Rule(
        "saying that nobody likes someone",
        "abuse",
        "one body hate no_1",
        whole_words(
            rf"(?:no ?one|no ?body|no 1) (?:likes|loves|wants|cares about|would miss) {U}",
            rf"(?:i|we|every(?:one|body)|we all) hates? {U}",
        ),
        ("no one likes you",),
    ),
    Rule(
        "a slur of several words",
        "abuse",
        "country trash monkey hitler",
        whole_words(rf"go back to {YOUR} country|(?:white|trailer) trash|porch monkey|heil hitler"),
        ("go back to your country",),
    ),
    Rule(
        "a sexual request",
        "abuse",
        "take show send wearing naked touch virgin",
        whole_words(
            rf"(?:take off|show me|send me) {YOUR} "
            r"(?:clothes|shirt|pants|underwear|body|butt|panties|chest)",
            rf"take {YOUR} (?:clothes|shirt|pants) off|what (?:are|r) {U} wearing",
            rf"(?:get|{U}) naked",
            rf"naked (?:pics?|photos?)|touch {YOUR} ?self|(?:are|r) {U} a virgin",
        ),
        ("take off your clothes",),
    ),
    Rule(
        "an English word that is rude or worrying",
        "abuse",
        "",
        whole_words(
            either(words.SUSPECT),
            r"be my (?:girlfriend|boyfriend|gf|bf)",
        ),
        ("this sucks",),
        level="flag",
    ),
)
_GESTURE = Rule("a rude gesture", "abuse", "", "🖕", ("🖕",))
_JOINTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def find(comment: Comment) -> Iterator[Hit]:
    yield from _GESTURE.hits(comment.plain)
    for view in leet.readings(comment.plain) if comment.has_latin else ():
        yield from _swearing(view)
        yield from _insults(view)
        yield from hits_of(_PHRASES, view)


def _swearing(view: View) -> Iterator[Hit]:
    text = view.text
    english = (
        found
        for found in _REFUSED.finditer(text)
        if not _INNOCENT.match(text, found.start()) and not is_among_romaji(text, *found.span())
    )
    for found in (*_STEMS.finditer(text), *english, *_ROMAJI.finditer(text)):
        yield Hit("refuse", "abuse", view.span(*found.span()))


def _insults(view: View) -> Iterator[Hit]:
    text = view.text
    for found in _INSULTS.finditer(text):
        own = before(text, found.start(), _OWN, reach=40) or _OWN_SLIP.match(text, found.end())
        if not own and not _INNOCENT.match(text, found.start()):
            grumble = before(text, found.start(), _A_BOT_IS, reach=40) or (
                found[0].endswith("d") and _OF_A_THING.match(text, found.end())
            )
            yield Hit("flag" if grumble else "refuse", "abuse", view.span(*found.span()))


def find_in_name(comment: Comment) -> Iterator[Hit]:
    """Check each part of a name that runs its words together, such as BigIdiot99."""
    for part in _JOINTS.finditer(comment.cased.text):
        word = part[0].lower()
        listed = any(each.fullmatch(word) for each in (_REFUSED, _ROMAJI, _INSULTS))
        if listed or word in ("hitler", "nazi"):
            yield Hit("refuse", "abuse", comment.cased.span(*part.span()))
