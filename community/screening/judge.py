"""From the detectors' hits and the moderators' phrases to one verdict."""

from collections.abc import Callable, Iterable
from itertools import chain

from community.screening.comment import Comment
from community.screening.phrases import NO_PHRASES, Phrases
from community.screening.verdict import ACCEPT, Hit, Verdict

Detector = Callable[[Comment], Iterable[Hit]]


def screen(text: str, phrases: Phrases = NO_PHRASES) -> Verdict:
    # Imported on first use: a process that screens nothing loads no rules and no dictionary.
    from community.screening.detectors import FOR_COMMENTS

    return _judge(text, phrases, FOR_COMMENTS)


def screen_name(name: str, phrases: Phrases = NO_PHRASES) -> Verdict:
    """Like `screen`, but a real full name, or one that poses as staff or a CPU, is refused too."""
    from community.screening.detectors import FOR_NAMES

    return _judge(name, phrases, FOR_NAMES)


def _judge(text: str, phrases: Phrases, detectors: Iterable[Detector]) -> Verdict:
    """The first refusal, or else the first flag."""
    comment = Comment(text)
    hits = chain(phrases.hits(comment.plain), (hit for find in detectors for hit in find(comment)))
    verdict = ACCEPT
    for hit in phrases.without_allowed(hits, text, comment.plain):
        if hit.level == "refuse":
            return Verdict("refuse", hit.reason, text[slice(*hit.span)])
        if verdict is ACCEPT:
            verdict = Verdict("flag", hit.reason, text[slice(*hit.span)])
    return verdict
