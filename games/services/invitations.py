"""Finding a match by its invite code."""

import re
from uuid import UUID

from config.base import codes
from games.models import Match
from games.services import access

_LINK_PARTS = re.compile(r"[/?#=&]")


def find(typed: str, player_id: UUID | None, level: int, *, lock: bool = False) -> Match | None:
    """None if the code invites to nothing. A match that is over is found only by its players."""
    matches = access.locked() if lock else Match.objects.all()
    match = matches.exclude(invite_code="").filter(invite_code=_code_in(typed)).first()
    if match is None or (match.over and (player_id is None or match.seat_of(player_id) is None)):
        return None
    access.require_fit(match, level)
    return match


def _code_in(typed: str) -> str:
    """People paste the whole link that they were sent, and a link ends with the code."""
    return _LINK_PARTS.split(codes.as_issued(typed).rstrip("/"))[-1]
