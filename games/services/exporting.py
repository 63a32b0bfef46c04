"""A player's matches and ratings, for the export. No card, seed or other player is in it."""

from itertools import product
from typing import Any
from uuid import UUID

from django.db.models import F

from community.services import exporting
from config.base.pagination import Span
from games.models import DailyEntry, Match, MatchCount, Participant, Skill
from games.services import archive

_OF_THE_MATCH = ("id", "game", "status", "public", "practice", "rounds", "created_at", "ended_at")
_KIND = ("daily", "rated")
_OWN = ("seat", "left", "rank", "score", "heard_at", "removed_at")


def _read(player_id: UUID, after: str, size: int) -> list[tuple[str, dict[str, Any]]]:
    shortlist = _shortlist(player_id, exporting.span_after(after, size))
    own = {name: F(f"participants__{name}") for name in _OWN}
    matches = Match.objects.filter(participants__id__in=shortlist)
    by_seat = "hinted_seat", "rating_changes"
    rows = matches.values("pk", *by_seat, *_OF_THE_MATCH, *_KIND, **own)
    found = exporting.by_time(rows, after, size)
    for _, row in found:
        hinted_seat = row.pop("hinted_seat")
        row["hinted"] = hinted_seat is not None and hinted_seat == row["seat"]
        row["rating_change"] = (row.pop("rating_changes") or {}).get(str(row["seat"]))
    return found


def _shortlist(player_id: UUID, span: Span) -> list[int]:
    """As in `listing`, but with every stored game, even one that this release can't read."""
    ids = [row.id for row in archive.recent(player_id)]
    games = set(MatchCount.objects.values_list("game", flat=True))
    for status, game in product(Match.OVER, games):
        rows = Participant.objects.filter(player_id=player_id, ended_as=status, game=game)
        ids += span.of(rows, "match_created_at", "match_id").values_list("id", flat=True)
    return ids


SECTIONS = {
    **exporting.SECTIONS,
    "matches": exporting.Section(Participant, "player", _read),
    "daily_deals": exporting.section(
        DailyEntry, "player", "match", "score", game=F("deal__game"), date=F("deal__day")
    ),
    "skills": exporting.section(Skill, "player", "game", "mu", "sigma", "matches", "played_at"),
}
