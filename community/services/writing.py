"""What comments, bug reports and names have in common."""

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
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_NOT_DRAWN = ("Zs", "Zl", "Zp", "Mn", "Mc", "Me", "Cc", "Cf")
_EMPTY = Text("Please write something first.", "文章を入れてください。")


def shows_nothing(text: str) -> bool:
    return all(unicodedata.category(c) in _NOT_DRAWN or c in _BLANKS for c in text)


def require_body(body: str) -> None:
    if shows_nothing(body):
        raise invalid("body", "too_short", _EMPTY)


def just_posted(same: QuerySet[Row]) -> UUID | None:
    """Catches a double tap that came with no Idempotency-Key. The player's row must be locked."""
    recent = same.filter(created_at__gt=timezone.now() - DOUBLE_TAP)
    return recent.values_list("pk", flat=True).first()
