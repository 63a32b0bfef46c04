"""Finding a match by its invite code."""

import re
import unicodedata
from uuid import UUID

from config.base import codes
from config.base.problems import NOT_FOUND
from config.base.text import Text
from games.models import Match
from games.services import access, admission

_GROUP = f"[{codes.ALPHABET}]{{3}}"
_CODE = re.compile(f"(?<![A-Z0-9]){_GROUP}-?{_GROUP}-?{_GROUP}(?![A-Z0-9])")
_OVER = Text(
    "The match that this code invited to is over. Ask for a new invitation.",
    "この招待コードの対戦は、もう終わっています。新しく招待してもらってください。",
)


def find(typed: str, player_id: UUID | None, level: int, *, lock: bool = False) -> Match | None:
    """Returns None for a code that was never issued, and for a table that is closed to the player.

    Only its players find a match that is over.
    """
    matches = access.locked() if lock else Match.objects.all()
    match = matches.exclude(invite_code="").filter(invite_code=_code_in(typed)).first()
    if match is None:
        return None
    if player_id and (refusal := admission.refusal_to_seat(match, player_id)):
        if refusal.kind is NOT_FOUND:
            return None
        raise refusal
    if match.over and (player_id is None or match.seat_of(player_id) is None):
        raise NOT_FOUND(_OVER)
    access.require_fit(match, level)
    return match


def _code_in(typed: str) -> str:
    """People paste the whole link or message. Only one code is tried, since guesses are limited."""
    found = _CODE.findall(unicodedata.normalize("NFKC", typed).upper())
    return codes.as_issued(found[-1] if found else typed)
