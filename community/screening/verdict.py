"""The types that screening returns."""

from typing import Literal, NamedTuple, get_args

Reason = Literal["url", "contact", "address", "school", "name", "abuse"]
REASONS: tuple[Reason, ...] = get_args(Reason)
# What the model tells apart, gravest first. Players are told of secrecy as "contact".
Kind = Literal["secrecy", "contact", "address", "school", "name", "abuse", "url"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Level = Literal["flag", "refuse"]
Strictness = Literal["off", "lenient", "normal", "strict"]
# The name of the rule that finds talk of self-harm.
DISTRESS = "talk of self-harm"
# A start and an end in the text as it was typed.
Span = tuple[int, int]


class Doubt(NamedTuple):
    """What the model saw in a text that it holds or flags."""

    kind: Kind
    # From 0 to 1, if half of all texts were bad. Far fewer are, so it only ranks them.
    score: float
    # The pieces that weighed most, in order.
    marks: tuple[Span, ...]

    @property
    def reason(self) -> Reason:
        return "contact" if self.kind == "secrecy" else self.kind


class Verdict(NamedTuple):
    verdict: Literal["accept", "flag", "refuse"]
    reason: Reason | None
    # The piece of typed text behind the verdict. It is for moderators: never show it to a player.
    matched: str
    # Whether a flagged comment must wait for a moderator before others see it.
    hold: bool = False
    doubt: Doubt | None = None
    # Whether the writer may be thinking of self-harm.
    distress: bool = False


class Hit(NamedTuple):
    level: Level
    reason: Reason
    span: Span
    # The name of the `Rule`, if one found it.
    rule: str = ""


ACCEPT = Verdict("accept", None, "")
