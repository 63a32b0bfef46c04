"""Combines the detectors' hits and the moderators' phrases into one verdict."""

from itertools import chain
from typing import Any, NamedTuple

from community.screening.normalise import folded_view
from community.screening.phrases import NO_PHRASES, Phrases
from community.screening.verdict import ACCEPT, Strictness, Verdict


class Learned(NamedTuple):
    strictness: Strictness = "normal"
    model: Any = None


def screen(text: str, phrases: Phrases = NO_PHRASES, learned: Learned | None = None) -> Verdict:
    return _judge(text, phrases, is_name=False)


def screen_name(
    name: str, phrases: Phrases = NO_PHRASES, learned: Learned | None = None
) -> Verdict:
    """Like `screen`, but a real full name, or one that poses as staff or a CPU, is refused too."""
    return _judge(name, phrases, is_name=True)


def _judge(text: str, phrases: Phrases, *, is_name: bool) -> Verdict:
    """Return the first refusal, or else the first flag, or else ACCEPT."""
    # This is imported on first use, so a process that screens nothing never loads the rules or the
    # dictionary.
    from community.screening import detectors

    folded = folded_view(text)
    hits = chain(phrases.hits(folded), detectors.hits(text, folded, is_name=is_name))
    verdict = ACCEPT
    for hit in phrases.without_allowed(hits, text, folded):
        if hit.level == "refuse":
            return Verdict("refuse", hit.reason, text[slice(*hit.span)])
        if verdict is ACCEPT:
            verdict = Verdict("flag", hit.reason, text[slice(*hit.span)])
    return verdict
