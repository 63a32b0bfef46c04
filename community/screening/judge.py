"""Combines the rules, the moderators' phrases and the model into one verdict.

The rules and the model are imported on first use, so a process that screens nothing loads neither.
"""

from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from community.screening.normalise import folded_view
from community.screening.phrases import NO_PHRASES, Phrases
from community.screening.verdict import ACCEPT, DISTRESS, Hit, Strictness, Verdict

if TYPE_CHECKING:
    from community.screening.comment import Comment
    from community.screening.model import Model


class Learned(NamedTuple):
    """How the model is used. With no model, it is the shipped one."""

    strictness: Strictness = "normal"
    model: "Model | None" = None


SHIPPED = Learned()
RULES_ONLY = Learned("off")


class Ruling(NamedTuple):
    """What the rules and the phrases found. `flags` is complete only if there is no refusal."""

    comment: "Comment"
    refusal: Hit | None
    flags: list[Hit]


def screen(text: str, phrases: Phrases = NO_PHRASES, learned: Learned = SHIPPED) -> Verdict:
    return _judge(text, phrases, learned, is_name=False)


def screen_name(name: str, phrases: Phrases = NO_PHRASES, learned: Learned = SHIPPED) -> Verdict:
    """Like `screen`, but a real full name, or one that poses as staff or a CPU, is refused too.

    A name is never held. One that the model would hold as a comment is flagged.
    """
    return _judge(name, phrases, learned, is_name=True)


def apply_rules(text: str, phrases: Phrases = NO_PHRASES, *, is_name: bool = False) -> Ruling:
    from community.screening import detectors
    from community.screening.comment import Comment

    folded = folded_view(text)
    comment = Comment(text, folded)
    flags: list[Hit] = []
    hits = chain(phrases.hits(folded), detectors.hits(comment, is_name=is_name))
    for hit in phrases.without_allowed(hits, text, folded):
        if hit.level == "refuse":
            return Ruling(comment, hit, flags)
        flags.append(hit)
    return Ruling(comment, None, flags)


def _judge(text: str, phrases: Phrases, learned: Learned, *, is_name: bool) -> Verdict:
    """A refusal comes first, then a hold, then the rules' first flag, and then the model's."""
    comment, refusal, flags = apply_rules(text, phrases, is_name=is_name)
    if refusal:
        return Verdict("refuse", refusal.reason, text[slice(*refusal.span)])
    flagged = _first_flag(text, flags)
    if learned.strictness == "off":
        return flagged or ACCEPT
    from community.screening import doubting

    allowed = phrases.allowed_in(comment.folded)
    doubted = doubting.verdict(comment, flags, allowed, learned.strictness, learned.model)
    distress = bool(flagged and flagged.distress)
    # To the model, a child who writes of dying sounds like one who wishes it on another.
    if doubted.hold and not (distress and doubted.reason == "abuse"):
        return doubted._replace(hold=not is_name, distress=distress)
    return flagged or (ACCEPT if is_name else doubted)


def _first_flag(text: str, flags: list[Hit]) -> Verdict | None:
    """Talk of self-harm goes before any other."""
    if not flags:
        return None
    hit = min(flags, key=lambda hit: hit.rule != DISTRESS)
    return Verdict("flag", hit.reason, text[slice(*hit.span)], distress=hit.rule == DISTRESS)
