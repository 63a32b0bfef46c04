"""The types that screening returns."""

from typing import Literal, NamedTuple, get_args

Reason = Literal["url", "contact", "address", "school", "name", "abuse"]
REASONS: tuple[Reason, ...] = get_args(Reason)
Level = Literal["flag", "refuse"]
# A start and an end in the text as it was typed.
Span = tuple[int, int]


class Verdict(NamedTuple):
    verdict: Literal["accept", "flag", "refuse"]
    reason: Reason | None
    # The piece of typed text that matched a rule. It is for moderators: never show it to a player.
    matched: str


class Hit(NamedTuple):
    level: Level
    reason: Reason
    span: Span


ACCEPT = Verdict("accept", None, "")
