"""All that a reply about one match needs, read in one statement."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, lru_cache
from time import monotonic
from typing import NamedTuple
from uuid import UUID

from pydantic_core import from_json

from config.base.statements import column_values, id_list, json_list, on_postgresql, select
from games.engine.events import Event
from games.models.matches import Match, events_in
from games.models.storing import MATCH

# Above any match's version, and still an integer for PostgreSQL.
_NO_EVENTS = 2**31 - 1
# Every change of a match brings the same few ids.
_uuid = lru_cache(maxsize=10_000)(UUID)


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
    # PostgreSQL's `xmin` of the match's row, which changes at every write. SQLite has none.
    stamp: str | None
    taken_at: float = field(default_factory=monotonic)

    @property
    def version(self) -> int:
        return self.match.version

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
    """The match, with its events after a version if one is given."""
    after = _NO_EVENTS if after is None else min(after, _NO_EVENTS)
    found = select(_sql(), [after, id_list(token_ids), *column_values(Match, {"id": match_id})])
    if not found:
        return None
    *row, sitters, steps, tokens, stamp = found[0]
    recent = sorted(events_in(from_json(steps or "[]")), key=lambda event: event.public["seq"])
    return Snapshot(MATCH.instance(row), read_sitters(sitters), recent, read_ids(tokens), stamp)


def read_sitters(listed: str | None) -> dict[UUID, Sitter]:
    return {_uuid(id_): Sitter(seat, name) for id_, seat, name in from_json(listed or "[]")}


def read_ids(listed: str | None) -> set[UUID]:
    return {_uuid(id_) for id_ in from_json(listed or "[]") if id_}


def sitters_sql() -> str:
    """A subquery on `games_match`, for `read_sitters`."""
    array = "json_build_array" if on_postgresql() else "json_array"
    return f"""(
        SELECT {json_list(f"{array}(player_id, seat, name)")} FROM games_participant
        JOIN community_player ON community_player.id = player_id
        WHERE match_id = games_match.id AND seat IS NOT NULL
    )"""


@cache
def _sql() -> str:
    if on_postgresql():
        # The subquery hides the list's length, which would make it plan anew for every call.
        events, given, stamp = "events", "unnest((SELECT %s::uuid[])) AS value", "xmin::text"
    else:
        events, given, stamp = "json(events)", "json_each(%s)", "NULL"
    # Each token is looked up by itself, because for a list PostgreSQL may scan the whole table.
    valid = "(SELECT token.id FROM community_token AS token WHERE token.id = value)"
    return f"""
        SELECT {MATCH.sql}, {sitters_sql()},
            (SELECT {json_list(events)} FROM games_step
             WHERE match_id = games_match.id AND games_step.version > %s AND packed IS NULL),
            (SELECT {json_list(valid)} FROM {given}),
            {stamp}
        FROM games_match WHERE id = %s
    """
