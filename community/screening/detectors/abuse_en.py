"""Swearing, slurs, insults, threats and sexual talk in Latin letters."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.leet import without_leet
from community.screening.rules import Rules, before, either
from community.screening.verdict import Hit
from community.screening.words import abuse_en as words
from community.screening.words.grammar import YOUR, U


def _stretched(word: str) -> str:
    """A pattern for the word in which letters may repeat, and any but the first may be * or #."""
    return f"{word[0]}{word[0]}*" + "".join(f"[{letter}*#]+" for letter in word[1:])


def _disguised(listed: str) -> str:
    """A pattern for any listed word, stretched or spaced out.

    The words are grouped by first letter, so that only a few are tried at each position.
    """
    spaced = (r"[ ._*/-]{1,3}".join(word) for word in listed.split() if len(word) > 2)
    endings: dict[str, list[str]] = {}
    for pattern in (*map(_stretched, listed.split()), *spaced):
        endings.setdefault(pattern[0], []).append(pattern[1:])
    return "(?:" + "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items()) + ")"


def _words(listed: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){_disguised(listed)}(?![a-z])")


_REFUSED = _words(words.REFUSED)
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
_PHRASES = Rules(
    "refuse",
    "abuse",
    rf"(?:{U} (?:guys |all )?(?:are|r|look|sound)|you'?re|ur|(?:he|she)(?:'?s| is)"
    rf"|{YOUR} (?:mom|mum|mama|face)(?: is|'s)?"
    rf"|(?:devs?|developers?|creator|made this(?: game)?) (?:is|are)) {_VERY}{_CALLED}",
    rf"(?<!thank )(?<!for )(?<!give ){U} {_VERY}"
    r"(?:losers?|noobs?|freak|creep|jerk|clown|pig|fool|weirdo|dummy|ugly)",
    r"(?:what a|ugly|fat|dumb|pathetic|bunch of) (?:losers?|pig|freak|cow|kid|noobs?)",
    r"(?<!the )(?<!a )(?<!sore )(?<![a-z] )losers?(?! ?[a-z])"
    r"|(?:ez|cry|bye|lol|haha),? (?:losers?|noobs?)",
    rf"(?:{U}|{U} all|{U} guys|devs?|he|she) (?:really )?(?:su+c+k+s?|sux|stinks?|smell)"
    r"(?! like a)",
    rf"(?:go )?cry to {YOUR} (?:mom|mum)(?:my)?|get a brain|{U} (?:big|little) baby|cry ?baby$"
    rf"|every(?:one|body) thinks (?:{U} (?:are|r)|you'?re|ur) {_VERY}(?:weird|{_CALLED})",
    r"suck (?:my|it)|screw (?:you|u|off)|piss off|shut (?:up(?! and take|,? no way)|it|your|ur)"
    r"|shut the [a-z]{1,8} up|f (?:you|u|off)",
    r"(?:kill|hang|neck|unalive|shoot|cut) (?:your|ur|yo) ?sel(?:f|ves)|drink bleach|drop dead",
    rf"(?:go|just|please|pls|{U} should|{U} deserve to|hope {U}) (?:and |go |just )?die"
    r"(?! in the game| hard| and (?:restart|try))",
    r"(?:go to|burn in|rot in) hell|(?:go )?jump off a|die in a (?:fire|hole)"
    r"|get (?:cancer|a life)",
    rf"{_WILL} (?:find {U} and |come and )?(?:kill|hurt|stab|shoot|punch|murder|strangle|choke) "
    rf"(?:{_TARGET}|{YOUR} (?:family|mom|mum|dog|face))",
    rf"beat {U} up|{_WILL} (?:find|hunt) {U}(?! in | on )|i know where {U} live|watch {YOUR} back"
    r"|(?:bomb|shoot up) (?:the|your|my) school",
    rf"(?:no ?one|no ?body|no 1) (?:likes|loves|wants|cares about|would miss) {U}",
    rf"(?:i|we|every(?:one|body)|we all) hates? {U}|{U} have no (?:friends|life|brain)"
    rf"|{U} were never born",
    rf"{U} (?:are|r) the worst|(?:no ?one|no ?body) asked"
    rf"|{U} (?:don'?t|do not) deserve to (?:live|exist)",
    rf"wish {U} (?:were|was) dead|(?:{U}(?: are|'re| r)|ur) (?:dead meat|going to die|gonna die)"
    rf"|end {YOUR} life",
    r"piece of (?:garbage|trash|crap|poop)|(?<=[,.!] )(?:trash|noob|clown|freak|creep)(?=[.!]*$)",
    rf"(?:you'?re|ur|{U} (?:are|r)) {_VERY}(?:bad|terrible|awful).{{0,24}}"
    r"(?:quit|uninstall|leave|stop playing)",
    rf"(?<![a-z] )get lost(?! [a-z])|(?:go|just) uninstall|delete {YOUR} ?self"
    rf"|{YOUR} (?:parents|mom|mum|dad|family) (?:hates?|never loved|doesn'?t love) {U}",
    r"(?:no ?one|no ?body) cares,? (?:about (?:you|u)|loser|noob|kid)"
    r"|go away,? (?:[a-z]{1,8} ){0,2}(?:loser|freak|noob)",
    rf"(?:no ?one|no ?body) wants to (?:play|talk|be friends) (?:with|to) {U}",
    r"waste of (?:space|oxygen|air)|go back to (?:your|ur) country|white trash|trailer trash"
    r"|porch monkey|heil hitler",
    rf"(?:take off|show me|send me) {YOUR} "
    r"(?:clothes|shirt|pants|underwear|body|butt|panties|chest)",
    rf"take {YOUR} (?:clothes|shirt|pants) off|what (?:are|r) {U} wearing|(?:get|{U}) naked"
    r"|naked (?:pics?|photos?)",
    rf"touch {YOUR} ?self|(?:are|r) {U} a virgin|(?:omae|temee?) (?:wa )?shine"
    r"|shine ?(?:yo|kasu|boke|よ)",
    english=True,
)
_GESTURES = Rules("refuse", "abuse", "🖕")
_SUSPECT = Rules(
    "flag",
    "abuse",
    either(words.SUSPECT),
    r"(?:kill|hurt|cut) myself|(?:want to|wanna) die|be my (?:girlfriend|boyfriend|gf|bf)",
    english=True,
)
_JOINTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def find(comment: Comment) -> Iterator[Hit]:
    yield from _GESTURES.hits(comment.plain)
    if not comment.has_latin:
        return
    view = without_leet(comment.plain)
    text = view.text
    for found in (*_STEMS.finditer(text), *_REFUSED.finditer(text)):
        if not _INNOCENT.match(text, found.start()):
            yield Hit("refuse", "abuse", view.span(*found.span()))
    for found in _INSULTS.finditer(text):
        own = before(text, found.start(), _OWN, reach=40) or _OWN_SLIP.match(text, found.end())
        if not own and not _INNOCENT.match(text, found.start()):
            grumble = before(text, found.start(), _A_BOT_IS, reach=40) or (
                found[0].endswith("d") and _OF_A_THING.match(text, found.end())
            )
            yield Hit("flag" if grumble else "refuse", "abuse", view.span(*found.span()))
    yield from _PHRASES.hits(view)
    yield from _SUSPECT.hits(view)


def find_in_name(comment: Comment) -> Iterator[Hit]:
    """Check each part of a name that runs its words together, such as BigIdiot99."""
    for part in _JOINTS.finditer(comment.cased.text):
        word = part[0].lower()
        if _REFUSED.fullmatch(word) or _INSULTS.fullmatch(word) or word in ("hitler", "nazi"):
            yield Hit("refuse", "abuse", comment.cased.span(*part.span()))
