"""What comments, bug reports and names have in common."""

import re
import unicodedata
from datetime import timedelta
from typing import TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet
from django.utils import timezone

from config.base.problems import invalid
from config.base.text import Text

Row = TypeVar("Row", bound=Model)

DOUBLE_TAP = timedelta(seconds=10)
MOST_LINES = 12
_MOST_TABS = 50
# Scripts and emoji put up to four marks on one letter. More are stacked to draw over other text.
_MOST_MARKS = 4
# Letters, symbols and reserved code points that draw nothing, or only a placeholder.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u2800\u303f\u3164\uffa0\ufff0-\uffff"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)
_NOT_DRAWN = ("Zs", "Zl", "Zp", "Mn", "Mc", "Me", "Cc", "Cf")
_EMPTY = Text("Please write something first.", "文章を入れてください。")


def shows_nothing(text: str) -> bool:
    return not any(map(_is_drawn, text))


def as_it_looks(text: str) -> str:
    """The text without case, width, spaces and invisible characters, for comparing names."""
    return "".join(filter(_is_drawn, unicodedata.normalize("NFKC", text).casefold()))


def _is_drawn(character: str) -> bool:
    return unicodedata.category(character) not in _NOT_DRAWN and not _BLANK.match(character)


def cut_down_to_size(body: str) -> str:
    """The same words, in a shape that can't tower over a page. Most texts come back unchanged."""
    lines = body.splitlines()
    if len(lines) > MOST_LINES:
        lines = [line for line in lines if not shows_nothing(line)]
        body = "\n".join([*lines[: MOST_LINES - 1], " ".join(lines[MOST_LINES - 1 :])]).rstrip()
    if body.count("\t") > _MOST_TABS:
        body = body.replace("\t", " ")
    return without_stacked_marks(body)


def without_stacked_marks(text: str) -> str:
    kept, marks = [], 0
    for character in text:
        category = unicodedata.category(character)
        if category not in ("Mn", "Me"):
            # An invisible character doesn't end a stack.
            marks = marks if category == "Cf" else 0
        elif (marks := marks + 1) > _MOST_MARKS:
            continue
        kept.append(character)
    return "".join(kept)


def require_body(body: str) -> None:
    if shows_nothing(body):
        raise invalid("body", "too_short", _EMPTY)


def just_posted(same: QuerySet[Row]) -> UUID | None:
    """Catches a double tap that came with no Idempotency-Key. The player's row must be locked."""
    recent = same.filter(created_at__gt=timezone.now() - DOUBLE_TAP)
    return recent.values_list("pk", flat=True).first()
