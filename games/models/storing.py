"""Reading a match and storing its steps, by statements that are built once."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from config.base import statements
from config.base.statements import Columns, column_values, execute, on_postgresql, select
from games.models.matches import Match
from games.models.steps import Step, StoredStep

MATCH = Columns(Match)
_STEP_COLUMNS = ", ".join(StoredStep._fields)
# On PostgreSQL, this adds a JSON list of steps to the match that a query named `moved` returns.
INSERT_STEPS = (
    f"INSERT INTO games_step (match_id, {_STEP_COLUMNS}) SELECT moved.id, {_STEP_COLUMNS}"
    " FROM moved, jsonb_populate_recordset(NULL::games_step, %s)"
)


class Write(NamedTuple):
    """A change to store: the match as it now is, the fields that changed, and the new steps."""

    match: Match
    fields: tuple[str, ...]
    read_version: int
    steps: Sequence[Mapping[str, object]]

    def values(self) -> list[object]:
        """The parameters of `update_sql`."""
        changed = {name: getattr(self.match, name) for name in (*self.fields, "id")}
        return [*column_values(Match, changed), self.read_version]


def load(match_id: UUID, *, lock: bool = False) -> Match | None:
    return MATCH.first(id=match_id, lock=lock)


def count_due(by: datetime, at_most: int) -> int:
    """It is asked several times a second, to spare the ORM's queries while nothing is due."""
    due = f"SELECT 1 FROM games_match WHERE due_at <= %s ORDER BY due_at LIMIT {at_most:d}"
    values = column_values(Match, {"due_at": by})
    return int(select(f"SELECT count(*) FROM ({due}) AS due", values)[0][0])


def silent_since(waiting: datetime, heard: datetime, at_most: int) -> list[UUID]:
    """Matches that have waited for a decision since one time, and heard nothing since the other.

    During play only the player who must decide is noted as heard, so any participant will do.
    """
    # The OFFSET keeps PostgreSQL from joining, for which it might read every participant.
    sql = f"""
        SELECT id FROM games_match WHERE waiting_since <= %s AND NOT EXISTS (
            SELECT 1 FROM games_participant WHERE match_id = games_match.id AND heard_at > %s
            LIMIT 1 OFFSET 0
        ) ORDER BY waiting_since LIMIT {at_most:d}
    """
    times = [*column_values(Match, {"due_at": waiting}), *column_values(Match, {"due_at": heard})]
    return [statements.as_uuid(id_) for (id_,) in select(sql, times)]


def versions(match_ids: Iterable[UUID]) -> dict[UUID, int]:
    sql = f"SELECT id, version FROM games_match WHERE {statements.among('id')}"
    found = select(sql, [statements.id_list(match_ids)])
    return {statements.as_uuid(id_): version for id_, version in found}


def store(write: Write) -> bool:
    """Write the fields and add the steps, atomically. Returns False if the version is stale."""
    if on_postgresql():
        # One statement is atomic by itself, so it takes one round trip and no transaction.
        sql = f"WITH moved AS ({update_sql(write.fields)} RETURNING id) {INSERT_STEPS}"
        return bool(execute(sql, [*write.values(), statements.json_text(write.steps)]))
    with transaction.atomic(savepoint=False):
        if not execute(update_sql(write.fields), write.values()):
            return False
        for step in write.steps:
            _insert({"match_id": write.match.id, **step})
    return True


@cache
def update_sql(fields: tuple[str, ...]) -> str:
    columns = ", ".join(f"{name} = %s" for name in fields)
    return f"UPDATE games_match SET {columns} WHERE id = %s AND version = %s"


def _insert(step: Mapping[str, object]) -> None:
    places = ", ".join(["%s"] * len(step))
    sql = f"INSERT INTO games_step ({', '.join(step)}) VALUES ({places})"
    execute(sql, column_values(Step, step))
