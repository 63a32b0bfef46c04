"""All that a reply about one match needs, read in one statement."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from uuid import UUID

from pydantic_core import from_json

from config.base.statements import among, column_values, id_list, on_postgresql, select
from games.engine.events import Event
from games.models.matches import Match, events_in
from games.models.storing import MATCH

# Above any match's version, and still an integer for PostgreSQL.
_NO_EVENTS = 2**31 - 1


class Sitter(NamedTuple):
    """A player who has a seat, or had one until leaving a match in play."""

    seat: int
    name: str


class Snapshot(NamedTuple):
    match: Match
    sitters: dict[UUID, Sitter]
    # The latest events as they are stored, in order. It has none of those that are packed.
    recent: list[Event]
    # The tokens that were valid at the moment of this snapshot, among those that it looked at.
    valid_tokens: set[UUID]

    def has_events_after(self, version: int | None) -> bool:
        return version is None or self.match.version - version <= len(self.recent)

    def events_after(self, version: int | None) -> list[Event]:
        """It needs no query if `recent` goes back far enough."""
        if version is None or version >= self.match.version:
            return []
        if not self.has_events_after(version):
            return self.match.events_after(version)
        missing = self.match.version - version
        return list(map(self.match.setup.game.upgrade_event, self.recent[-missing:]))


def take(match_id: UUID, after: int | None, token_ids: Iterable[UUID] = ()) -> Snapshot | None:
    """The match, with its events after a version if one is given.

    It looks at the given tokens, and at those of the players who share a match with others.
    """
    after = _NO_EVENTS if after is None else min(after, _NO_EVENTS)
    found = select(_sql(), [after, id_list(token_ids), *column_values(Match, {"id": match_id})])
    if not found:
        return None
    *row, sitters, steps, tokens = found[0]
    return Snapshot(
        MATCH.instance(row),
        {UUID(id_): Sitter(seat, name) for id_, seat, name in from_json(sitters or "[]")},
        sorted(events_in(from_json(steps or "[]")), key=lambda event: event.public["seq"]),
        set(map(UUID, from_json(tokens or "[]"))),
    )


@cache
def _sql() -> str:
    if on_postgresql():
        list_of, array, events = "json_agg({})::text", "json_build_array", "events"
    else:
        list_of, array, events = "json_group_array({})", "json_array", "json(events)"
    return f"""
        SELECT {MATCH.sql},
            (SELECT {list_of.format(f"{array}(player_id, seat, name)")} FROM games_participant
             JOIN community_player ON community_player.id = player_id
             WHERE match_id = games_match.id AND seat IS NOT NULL),
            (SELECT {list_of.format(events)} FROM games_step
             WHERE match_id = games_match.id AND games_step.version > %s AND packed IS NULL),
            (SELECT {list_of.format("id")} FROM (
                SELECT id FROM community_token WHERE {among("id")}
                UNION ALL
                SELECT community_token.id FROM games_participant
                JOIN community_token USING (player_id)
                WHERE match_id = games_match.id AND active AND games_match.people > 1
            ) AS tokens)
        FROM games_match WHERE id = %s
    """
