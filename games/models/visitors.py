"""What decides whether players may read a match or sit down at it, for many in one statement."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple
from uuid import UUID

from config.base.statements import among, as_uuid, column_values, id_list, select
from games.models.matches import Match


class Visitor(NamedTuple):
    """A player who has no seat in the match."""

    # Whether they ever had a seat, and whether they still had it at the deal.
    has_sat: bool
    has_played: bool
    removed: bool
    # Whether there is a block, in either direction, between them and someone who is seated.
    apart: bool
    meets_strangers: bool
    # The console's switch, which is the same for everyone.
    public_play: bool


def look_up(match: Match, player_ids: Collection[UUID]) -> dict[UUID, Visitor]:
    """A player who has been deleted is left out."""
    seated = id_list(UUID(seat["player"]) for seat in match.seats if seat["player"])
    values = [seated, seated, *column_values(Match, {"id": match.id}), id_list(player_ids)]
    return {as_uuid(id_): Visitor(*map(bool, rest)) for id_, *rest in select(_sql(), values)}


@cache
def _sql() -> str:
    return f"""
        SELECT player.id, own.id IS NOT NULL, own.seat IS NOT NULL, own.removed_at IS NOT NULL,
            {_has_block("blocker_id", "blocked_id")} OR {_has_block("blocked_id", "blocker_id")},
            player.meets_strangers,
            NOT EXISTS (SELECT 1 FROM community_switches WHERE NOT public_play)
        FROM community_player AS player
        LEFT JOIN games_participant AS own ON own.player_id = player.id AND own.match_id = %s
        WHERE {among("player.id")}
    """


def _has_block(own_side: str, seated_side: str) -> str:
    found = f"SELECT 1 FROM community_block WHERE {own_side} = player.id AND {among(seated_side)}"
    return f"EXISTS ({found})"
