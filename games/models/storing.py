"""Reading a match and storing its steps, by statements that are built once."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from uuid import UUID

from django.db import transaction

from config.base import statements
from config.base.statements import Columns, column_values, execute, on_postgresql, select
from games.models.matches import Match
from games.models.steps import Step, StoredStep

MATCH = Columns(Match)


def load(match_id: UUID, *, lock: bool = False) -> Match | None:
    return MATCH.first(id=match_id, lock=lock)


def count_due(by: datetime, at_most: int) -> int:
    """It is asked several times a second, to spare the ORM's queries while nothing is due."""
    due = f"SELECT 1 FROM games_match WHERE due_at <= %s ORDER BY due_at LIMIT {at_most:d}"
    values = column_values(Match, {"due_at": by})
    return int(select(f"SELECT count(*) FROM ({due}) AS due", values)[0][0])


def versions(match_ids: Iterable[UUID]) -> dict[UUID, int]:
    sql = f"SELECT id, version FROM games_match WHERE {statements.among('id')}"
    found = select(sql, [statements.id_list(match_ids)])
    return {statements.as_uuid(id_): version for id_, version in found}


def store_steps(
    match: Match, fields: Iterable[str], read_version: int, steps: Sequence[Mapping[str, object]]
) -> bool:
    """Write these fields and add the steps, atomically. Returns False if the version is stale."""
    changed = {name: getattr(match, name) for name in fields}
    values = [*column_values(Match, changed | {"id": match.id}), read_version]
    if on_postgresql():
        sql = _update_and_insert(tuple(changed))
        return bool(execute(sql, [*values, statements.json_text(steps)]))
    with transaction.atomic(savepoint=False):
        if not execute(_update(tuple(changed)), values):
            return False
        for step in steps:
            _insert({"match_id": match.id, **step})
    return True


def _update(fields: Sequence[str]) -> str:
    columns = ", ".join(f"{name} = %s" for name in fields)
    return f"UPDATE games_match SET {columns} WHERE id = %s AND version = %s"


def _insert(step: Mapping[str, object]) -> None:
    places = ", ".join(["%s"] * len(step))
    sql = f"INSERT INTO games_step ({', '.join(step)}) VALUES ({places})"
    execute(sql, column_values(Step, step))


@cache
def _update_and_insert(fields: tuple[str, ...]) -> str:
    """One statement is atomic by itself, so a move takes one round trip and no transaction."""
    step_columns = ", ".join(StoredStep._fields)
    return (
        f"WITH moved AS ({_update(fields)} RETURNING id)"
        f" INSERT INTO games_step (match_id, {step_columns}) SELECT moved.id, {step_columns}"
        " FROM moved, jsonb_populate_recordset(NULL::games_step, %s)"
    )
