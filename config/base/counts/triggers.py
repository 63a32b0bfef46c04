"""Installs the triggers at the end of `migrate`.

A migration can't do it once and for all: SQLite alters a table by making it again, which silently
drops its triggers.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.db import connection, transaction

from config.base.counts.models import RowCount
from config.base.counts.sql import EVENTS, PostgresqlCountSql, SqliteCountSql


def before_migrating(plan: Sequence[tuple[Any, bool]] = (), **_: Any) -> None:
    """Going backwards may drop a table that a trigger uses, and SQLite can't alter such a table."""
    if any(backwards or connection.vendor == "sqlite" for _migration, backwards in plan):
        remove()


def install(**_: Any) -> None:
    """Make the triggers that are missing, and count the rows that were written without them."""
    for sql in _counts():
        missing = [] if _is_installed(sql) else [*sql.drop(), *sql.create()]
        if connection.vendor == "postgresql":
            # Making a trigger blocks the table's writers until the commit, so the slow count comes
            # after that. It runs every time, in case an earlier run was stopped in between.
            _execute(missing)
            _execute([sql.recount()])
        elif missing:
            _execute([*missing, sql.recount()])


def remove() -> None:
    for sql in _counts():
        _execute(sql.drop())


@contextmanager
def suspended() -> Iterator[None]:
    """For copying a whole database, counts included, into one that nobody else is using."""
    remove()
    try:
        yield
    finally:
        install()


def _counts() -> list[PostgresqlCountSql | SqliteCountSql]:
    dialect = PostgresqlCountSql if connection.vendor == "postgresql" else SqliteCountSql
    tables = connection.introspection.table_names()
    migrated = (model for model in apps.get_models() if model._meta.db_table in tables)
    return [dialect(model) for model in migrated if issubclass(model, RowCount)]


def _is_installed(sql: PostgresqlCountSql | SqliteCountSql) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(sql.INSTALLED, [sql.source])
        return {name for (name,) in cursor.fetchall()} >= set(map(sql.trigger, EVENTS))


@transaction.atomic
def _execute(statements: Sequence[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
