"""Reading a match and storing a step, by statements that are built once."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.db import connection, transaction

from config.base.statements import Lookup, column_values, execute
from games.models.matches import Match
from games.models.steps import Step

_BY_ID = Lookup(Match, "id")


def load(match_id: UUID, *, lock: bool = False) -> Match | None:
    match: Match | None = _BY_ID.get(match_id, lock=lock)
    return match


def store_step(
    match: Match, fields: Iterable[str], read_version: int, step: Mapping[str, object]
) -> bool:
    """Write these fields and add the step, atomically. Returns False if the version is stale."""
    changed = {name: getattr(match, name) for name in fields}
    columns = ", ".join([f"{name} = %s" for name in changed])
    update = f"UPDATE games_match SET {columns} WHERE id = %s AND version = %s"
    update_values = [*column_values(Match, changed | {"id": match.id}), read_version]
    step_values = column_values(Step, step)
    places = ", ".join(["%s"] * len(step))
    insert = f"INSERT INTO games_step ({', '.join(step)}) SELECT {places}"
    if connection.vendor == "postgresql":
        # One statement is atomic by itself, which saves a CPU's move three of its four round trips.
        both = f"WITH moved AS ({update} RETURNING id) {insert} FROM moved"
        return bool(execute(both, update_values + step_values))
    with transaction.atomic(savepoint=False):
        return bool(execute(update, update_values) and execute(insert, step_values))
