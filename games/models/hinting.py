"""A hint's SQL. A class may take a hint at every turn, so it is written by hand like a move's."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from pydantic_core import from_json

from config.base import statements
from config.base.statements import column_values, execute, select
from games.engine.events import Json
from games.models.matches import Match

_MARK = (
    "UPDATE games_match SET hinted_seat = %s"
    " WHERE id = %s AND decision_version = %s AND status = 'playing'"
)
_REPLACE = (
    "INSERT INTO games_hint (match_id, decision_version, advice) VALUES (%s, %s, %s)"
    " ON CONFLICT (match_id)"
    " DO UPDATE SET decision_version = excluded.decision_version, advice = excluded.advice"
)


class Progress(NamedTuple):
    """Where a match stands, and the last hint that was given in it."""

    status: str
    decision_version: int
    hinted_version: int | None
    advice_json: str | None

    def advice_at(self, decision_version: int) -> list[Json] | None:
        given = self.advice_json if self.hinted_version == decision_version else None
        return from_json(given) if given else None


def progress_of(match_ids: Iterable[UUID]) -> dict[UUID, Progress]:
    sql = (
        "SELECT id, status, games_match.decision_version, games_hint.decision_version, advice"
        f" FROM games_match LEFT JOIN games_hint ON match_id = id WHERE {statements.among('id')}"
    )
    found = select(sql, [statements.id_list(match_ids)])
    return {statements.as_uuid(id_): Progress(*rest) for id_, *rest in found}


@transaction.atomic
def store(match: Match, advice: list[Json]) -> None:
    """Advice that comes after the player's move is dropped, so it never counts against them."""
    decision = [*column_values(Match, {"id": match.id}), match.decision_version]
    if execute(_MARK, [match.to_move, *decision]):
        execute(_REPLACE, [*decision, statements.json_text(advice)])
