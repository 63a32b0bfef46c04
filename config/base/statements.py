"""Helpers for the raw SQL of the few statements that every move runs.

Building a query in the ORM costs several times as much as running it, so these statements are built
once. Everything else uses the ORM.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def column_values(model: type[Model], values: Mapping[str, object]) -> list[object]:
    """Convert values, keyed by field name, to the form that this database stores."""
    connection, field = connections[DEFAULT_DB_ALIAS], model._meta.get_field
    return [
        field(name).get_db_prep_save(value, connection)  # type: ignore[union-attr]
        for name, value in values.items()
    ]


def _cursor() -> Any:
    """Return a cursor. On PostgreSQL it is one that uses prepared statements.

    Planning these statements costs more than running them.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    cursor = connection.cursor()
    if connection.vendor == "postgresql":
        cursor.cursor = psycopg.Cursor(connection.connection)
    return cursor


def execute(sql: str, values: list[object]) -> int:
    """Run a statement, and return the number of rows that it changed."""
    with _cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


def select(sql: str, values: list[object]) -> list[tuple[Any, ...]]:
    with _cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


class Lookup:
    """Fetches one row by a unique field. `related` joins a foreign key, like `select_related`."""

    def __init__(self, model: type[Model], field: str, related: str | None = None) -> None:
        self._model, self._field, self._related = model, field, related

    def get(self, value: object, *, lock: bool = False) -> Any:
        connection = connections[DEFAULT_DB_ALIAS]
        locking = " FOR NO KEY UPDATE" if lock and connection.vendor == "postgresql" else ""
        found = select(self._sql + locking, column_values(self._model, {self._field: value}))
        if not found:
            return None
        row = list(found[0])
        for index, column, convert in self._converters:
            row[index] = convert(row[index], column, connection)
        width = len(self._model._meta.concrete_fields)
        instance = self._model.from_db(DEFAULT_DB_ALIAS, [], row[:width])
        if self._related:
            setattr(instance, self._related, self._other.from_db(DEFAULT_DB_ALIAS, [], row[width:]))
        return instance

    @cached_property
    def _other(self) -> Any:
        return self._model._meta.get_field(self._related or "").related_model

    @cached_property
    def _columns(self) -> list[Any]:
        models = [self._model, self._other] if self._related else [self._model]
        return [f.get_col(m._meta.db_table) for m in models for f in m._meta.concrete_fields]

    @cached_property
    def _sql(self) -> str:
        columns = ", ".join(f'{each.alias}."{each.target.column}"' for each in self._columns)
        table = source = self._model._meta.db_table
        if self._related:
            other = self._other._meta.db_table
            source += f" JOIN {other} ON {other}.id = {table}.{self._related}_id"
        return f"SELECT {columns} FROM {source} WHERE {table}.{self._field} = %s"

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        connection = connections[DEFAULT_DB_ALIAS]
        return [
            (index, column, convert)
            for index, column in enumerate(self._columns)
            for convert in connection.ops.get_db_converters(column)
            + column.get_db_converters(connection)
        ]
