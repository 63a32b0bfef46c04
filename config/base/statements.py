"""Helpers for the raw SQL of the few statements that every move or every match runs.

Building a query in the ORM costs several times as much as running it, so these statements are built
once. Everything else uses the ORM.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from threading import local
from typing import Any, Generic, TypeVar
from uuid import UUID

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import AutoField, DateTimeField, IntegerField, JSONField, Model, UUIDField
from pydantic_core import from_json, to_json

M = TypeVar("M", bound=Model)
# psycopg takes the values of these fields as they are.
_NATIVE = (DateTimeField, UUIDField)
_thread = local()


@cache
def on_postgresql() -> bool:
    return bool(_connection().vendor == "postgresql")


def column_values(model: type[Model], values: Mapping[str, object]) -> list[object]:
    """Convert values, keyed by field name, to the form that this database stores."""
    return [
        None if value is None else _converter(model, name)(value) for name, value in values.items()
    ]


@cache
def _converter(model: type[Model], name: str) -> Callable[[Any], object]:
    field: Any = model._meta.get_field(name)
    if isinstance(field, JSONField):
        return json_text
    if isinstance(field, IntegerField) or (on_postgresql() and isinstance(field, _NATIVE)):
        return lambda value: value
    return lambda value: field.get_db_prep_save(value, _connection())


def _connection() -> Any:
    """It is looked up each time, because a thread gets another one while it runs an event loop."""
    return connections[DEFAULT_DB_ALIAS]


def json_text(value: object) -> str:
    return to_json(value).decode()


def json_list(value: str) -> str:
    """The SQL that gathers a value from each row into a JSON array, as text."""
    return f"json_agg({value})::text" if on_postgresql() else f"json_group_array({value})"


def among(column: str) -> str:
    """The SQL for "this UUID column is in a list". Its one parameter comes from `id_list`."""
    if on_postgresql():
        return f"{column} = ANY(%s::uuid[])"
    return f"{column} IN (SELECT value FROM json_each(%s))"


def id_list(ids: Iterable[UUID]) -> str:
    digits = [each.hex for each in ids]
    return "{" + ",".join(digits) + "}" if on_postgresql() else json_text(digits)


def as_uuid(stored: UUID | str) -> UUID:
    return UUID(stored) if isinstance(stored, str) else stored


def execute(sql: str, values: Sequence[object]) -> int:
    """Run a statement, and return the number of rows that it changed."""
    return int(_run(sql, values).rowcount)


def select(sql: str, values: Sequence[object]) -> list[tuple[Any, ...]]:
    return list(_run(sql, values).fetchall())


def _run(sql: str, values: Sequence[object]) -> Any:
    connection = _connection()
    cursor = _kept_cursor(connection, sql) if on_postgresql() else connection.cursor()
    cursor.execute(sql, values)
    return cursor


def _kept_cursor(connection: Any, sql: str) -> Any:
    """This thread's cursor for one statement.

    It is psycopg's own kind, which prepares statements, because planning these costs more than
    running them. A cursor that always runs the same statement also keeps its type adapters.
    """
    connection.ensure_connection()
    if getattr(_thread, "connection", None) is not connection.connection:
        _thread.connection, _thread.cursors = connection.connection, {}
    if sql not in _thread.cursors:
        with connection.wrap_database_errors:
            _thread.cursors[sql] = psycopg.Cursor(connection.connection)
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    return wrap(_thread.cursors[sql])


class Columns(Generic[M]):
    """All of a model's columns, to select or insert whole rows without the ORM."""

    def __init__(self, model: type[M]) -> None:
        self.model = model

    def __len__(self) -> int:
        return len(self._columns)

    @cached_property
    def sql(self) -> str:
        return ", ".join(f'{each.alias}."{each.target.column}"' for each in self._columns)

    def first(self, *, lock: bool = False, **unique: object) -> M | None:
        """The instance with these values, or None. A lock lasts until the transaction ends."""
        found = select(_lookup(self, tuple(unique), lock), column_values(self.model, unique))
        return self.instance(found[0]) if found else None

    def insert(self, instance: M, on_conflict: str = "") -> None:
        """It sends no signals, and doesn't read back an id that the database makes."""
        execute(f"{self._insert} {on_conflict}", self.values_of(instance))
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS

    def values_of(self, instance: M) -> list[Any]:
        """Each value is stored just as the ORM would, because SQLite compares JSON as text."""
        connection = _connection()
        return [
            field.get_db_prep_save(getattr(instance, field.attname), connection)
            for field in self._inserted
        ]

    def insert_rows(self, rows: Sequence[Sequence[Any]], on_conflict: str = "") -> None:
        """The rows come from `values_of`, so that a transaction need not last for that work."""
        _connection().cursor().executemany(f"{self._insert} {on_conflict}", rows)

    def instance(self, values: Sequence[Any]) -> M:
        row, connection = list(values), _connection()
        for index, column, convert in self._converters:
            if row[index] is not None:
                row[index] = convert(row[index], column, connection)
        return self.model.from_db(DEFAULT_DB_ALIAS, [], row)

    @cached_property
    def _columns(self) -> list[Any]:
        meta = self.model._meta
        return [field.get_col(meta.db_table) for field in meta.concrete_fields]

    @cached_property
    def _inserted(self) -> list[Any]:
        return [each.target for each in self._columns if not isinstance(each.target, AutoField)]

    @cached_property
    def _insert(self) -> str:
        columns = ", ".join(f'"{field.column}"' for field in self._inserted)
        places = ", ".join(["%s"] * len(self._inserted))
        return f"INSERT INTO {self.model._meta.db_table} ({columns}) VALUES ({places})"

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        return [
            (index, column, convert)
            for index, column in enumerate(self._columns)
            for convert in _converters_of(column)
        ]


@cache
def _lookup(columns: Columns[Any], names: tuple[str, ...], lock: bool) -> str:
    condition = " AND ".join(f'"{name}" = %s' for name in names)
    locking = " FOR NO KEY UPDATE" if lock and on_postgresql() else ""
    return f"SELECT {columns.sql} FROM {columns.model._meta.db_table} WHERE {condition}{locking}"


def _converters_of(column: Any) -> list[Any]:
    if isinstance(column.target, JSONField):
        return [lambda text, *_: from_json(text)]
    connection = _connection()
    return [*connection.ops.get_db_converters(column), *column.get_db_converters(connection)]
