"""What happens to a match that this release can't read: it is reported, and otherwise left."""

import logging
from functools import lru_cache
from uuid import UUID

from config.base.problems import UNAVAILABLE
from config.base.text import Text
from games.models import Match
from games.models.unreadable import Unreadable

logger = logging.getLogger(__name__)
RETRY_SECONDS = 60

_KEPT = Text(
    "This match can't be opened just now. It is safely saved, so please try again later.",
    "この対戦は、いまは開けません。データはちゃんと残っているので、あとでもう一度ためしてください。",
)


def can_read(match: Match) -> bool:
    """Whether this release can play the match. If not, it logs the reason."""
    if reason := match.why_unreadable():
        _report(match.id, reason)
    return reason is None


def knows_rules(match: Match) -> bool:
    """As much of `can_read` as needs no engine state, for lists that load none."""
    try:
        _ = match.setup
    except Unreadable:
        return False
    return True


def require_readable(match: Match) -> None:
    if not can_read(match):
        raise UNAVAILABLE(_KEPT, retry_after=RETRY_SECONDS)


@lru_cache(maxsize=10_000)
def _report(match_id: UUID, reason: str) -> None:
    """The cache keeps a process from logging the same match again at every request."""
    logger.error("This release can't read match %s, and leaves it as it is: %s", match_id, reason)
