"""Detects talk of self-harm. It is flagged for a moderator, and is never refused."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import Rule, either, whole_words
from community.screening.verdict import DISTRESS, Hit

_RULE = Rule(
    DISTRESS,
    "abuse",
    "たい 自殺 じさつ リスカ suicide myself die miss",
    either("[死し]にたい [消き]えたい いなくなりたい 自殺 じさつ リスカ")
    + "|"
    + whole_words(r"suicide|(?:kill|hurt|cut) myself|(?:want to|wanna) die", "would miss me"),
    ("もう死にたい", "i want to die"),
    level="flag",
)


def find(comment: Comment) -> Iterator[Hit]:
    return _RULE.hits(comment.tight_kana)
