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
    from community.screening.second_opinion import SecondOpinion


class Learned(NamedTuple):
    """How the model is used. With no model, it is the shipped one."""

    strictness: Strictness = "normal"
    model: "Model | None" = None
    second_opinion: "SecondOpinion | None" = None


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
    ruling = apply_rules(text, phrases, is_name=is_name)
    verdict = _weigh(ruling, phrases, learned)
    if is_name:
        return _for_a_name(verdict)
    return _minding_distress(verdict, ruling)


def _weigh(ruling: Ruling, phrases: Phrases, learned: Learned) -> Verdict:
    """A refusal comes first, then a hold, then the rules' first flag, and then the model's."""
    comment, refusal, flags = ruling
    if refusal:
        return _verdict(comment, refusal)
    doubted = ACCEPT
    if learned.strictness != "off":
        from community.screening import doubting

        allowed = phrases.allowed_in(comment.folded)
        doubted = doubting.verdict(comment, flags, allowed, learned)
    return _verdict(comment, flags[0]) if flags and not doubted.hold else doubted


def _for_a_name(verdict: Verdict) -> Verdict:
    """The model's lesser doubts don't count, because most names are odd as sentences."""
    return ACCEPT if verdict.doubt and not verdict.hold else verdict._replace(hold=False)


def _minding_distress(verdict: Verdict, ruling: Ruling) -> Verdict:
    """A child who writes of self-harm must reach a moderator, so the text is never refused."""
    from community.screening.detectors import distress

    if verdict.verdict == "refuse":
        held = verdict._replace(verdict="flag", hold=True, distress=True)
        return held if any(distress.find(ruling.comment)) else verdict
    cry = next((hit for hit in ruling.flags if hit.rule == DISTRESS), None)
    if cry is None:
        return verdict
    # To the model, a child who writes of dying sounds like one who wishes it on another.
    stays_held = verdict.hold and verdict.reason != "abuse"
    return (verdict if stays_held else _verdict(ruling.comment, cry))._replace(distress=True)


def _verdict(comment: "Comment", hit: Hit) -> Verdict:
    return Verdict(hit.level, hit.reason, comment.typed[slice(*hit.span)])
