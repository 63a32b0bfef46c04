"""All that a reply about one match needs, read in one statement."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from time import monotonic
from typing import NamedTuple
from uuid import UUID

from pydantic_core import from_json

from config.base.statements import column_values, id_list, on_postgresql, select
from games.engine.events import Event
from games.models.matches import Match, events_in
from games.models.storing import MATCH

# Above any match's version, and still an integer for PostgreSQL.
_NO_EVENTS = 2**31 - 1


class Sitter(NamedTuple):
    """A player who has a seat, or had one until leaving a match in play."""

    seat: int
    name: str


@dataclass(eq=False, slots=True)
class Snapshot:
    match: Match
    sitters: dict[UUID, Sitter]
    # The latest events as they are stored, in order. It has none of those that are packed.
    recent: list[Event]
    # The tokens that were valid at the moment of this snapshot, among those that it looked at.
    valid_tokens: set[UUID]
    taken_at: float = field(default_factory=monotonic)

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


def take(match_id: UUID, after: int | None, token_ids: Collection[UUID] = ()) -> Snapshot | None:
    """The match, with its events after a version if one is given.

    It looks at the given tokens or, if there are none, at those of the match's own players.
    """
    after = _NO_EVENTS if after is None else min(after, _NO_EVENTS)
    given = [id_list(token_ids)] if token_ids else []
    found = select(_sql(bool(given)), [after, *given, *column_values(Match, {"id": match_id})])
    if not found:
        return None
    *row, sitters, steps, tokens = found[0]
    return Snapshot(
        MATCH.instance(row),
        {UUID(id_): Sitter(seat, name) for id_, seat, name in from_json(sitters or "[]")},
        sorted(events_in(from_json(steps or "[]")), key=lambda event: event.public["seq"]),
        {UUID(id_) for id_ in from_json(tokens or "[]") if id_},
    )


@cache
def _sql(tokens_are_given: bool) -> str:
    if on_postgresql():
        list_of, array, events = "json_agg({})::text", "json_build_array", "events"
        # The subquery hides the list's length, which would make it plan anew for every call.
        given = "unnest((SELECT %s::uuid[])) AS value"
    else:
        list_of, array, events = "json_group_array({})", "json_array", "json(events)"
        given = "json_each(%s)"
    if tokens_are_given:
        # Each is looked up by itself, because for a list PostgreSQL may scan the whole table.
        valid = "(SELECT token.id FROM community_token AS token WHERE token.id = value)"
        tokens = f"SELECT {list_of.format(valid)} FROM {given}"
    else:
        tokens = f"""
            SELECT {list_of.format("community_token.id")} FROM games_participant
            JOIN community_token USING (player_id)
            WHERE match_id = games_match.id AND seat IS NOT NULL
        """
    return f"""
        SELECT {MATCH.sql},
            (SELECT {list_of.format(f"{array}(player_id, seat, name)")} FROM games_participant
             JOIN community_player ON community_player.id = player_id
             WHERE match_id = games_match.id AND seat IS NOT NULL),
            (SELECT {list_of.format(events)} FROM games_step
             WHERE match_id = games_match.id AND games_step.version > %s AND packed IS NULL),
            ({tokens})
        FROM games_match WHERE id = %s
    """
