"""A player's matches, for the export. No card, seed or other player is in it."""

from itertools import product
from typing import Any
from uuid import UUID

from django.db.models import F

from community.services import exporting
from config.base.pagination import Span
from games.models import Match, MatchCount, Participant
from games.services import archive

_OF_THE_MATCH = ("id", "game", "status", "public", "practice", "rounds", "created_at", "ended_at")
_OWN = ("seat", "left", "rank", "score", "heard_at", "removed_at")


def _read(player_id: UUID, after: str, size: int) -> list[tuple[str, dict[str, Any]]]:
    shortlist = _shortlist(player_id, exporting.span_after(after, size))
    own = {name: F(f"participants__{name}") for name in _OWN}
    matches = Match.objects.filter(participants__id__in=shortlist)
    found = exporting.by_time(
        matches.values("pk", "hinted_seat", *_OF_THE_MATCH, **own), after, size
    )
    for _, row in found:
        hinted_seat = row.pop("hinted_seat")
        row["hinted"] = hinted_seat is not None and hinted_seat == row["seat"]
    return found


def _shortlist(player_id: UUID, span: Span) -> list[int]:
    """As in `listing`, but with every stored game, even one that this release can't read."""
    ids = [row.id for row in archive.recent(player_id)]
    games = set(MatchCount.objects.values_list("game", flat=True))
    for status, game in product(Match.OVER, games):
        rows = Participant.objects.filter(player_id=player_id, ended_as=status, game=game)
        ids += span.of(rows, "match_created_at", "match_id").values_list("id", flat=True)
    return ids


SECTIONS = {**exporting.SECTIONS, "matches": exporting.Section(Participant, "player", _read)}
