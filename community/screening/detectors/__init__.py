"""One detector for each reason. Where two refuse a text, the earlier gives the reason."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.verdict import Hit, Reason

_RULES: dict[Reason, str] = {
    "contact": r"[\w.]{1,64}@\w+\.[a-z]+|0[789]0-?\d{4}-?\d{4}",
    "url": r"https?://[!-~]+|[a-z0-9-]{1,63}\.(?:com|net|org|jp)\b",
    "address": r"\d丁目",
    "school": r"[一-龥]{2,6}小学校",
    "name": r"本名",
    "abuse": r"死ね|ばか(?!り)|\b(?:fuck|idiot|stupid)",
}


def _find(comment: Comment) -> Iterator[Hit]:
    for reason, pattern in _RULES.items():
        for found in re.finditer(pattern, comment.kana.text):
            yield Hit("refuse", reason, comment.kana.span(*found.span()))


def _staff(comment: Comment) -> Iterator[Hit]:
    for found in re.finditer(r"運営|admin|staff|cpu", comment.kana.text):
        yield Hit("refuse", "name", comment.kana.span(*found.span()))


FOR_COMMENTS = (_find,)
FOR_NAMES = (_find, _staff)
