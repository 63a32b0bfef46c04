"""Stores many copies of a row in one statement, on PostgreSQL or SQLite.

The values are SQL, in which `n` is the copy's number and `original` is the row.
"""

from contextlib import contextmanager
from datetime import UTC

from django.db import connection


@contextmanager
def loading():
    """With its usual small cache, SQLite would write the same index pages out again and again."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA cache_size").fetchone()
        cursor.execute("PRAGMA cache_size = -300000")
        yield
        cursor.execute(f"PRAGMA cache_size = {usual}")


def copy(row, numbers, **values):
    table, key = row._meta.db_table, row._meta.pk
    columns = [f.column for f in row._meta.concrete_fields if f is not key or "id" in values]
    chosen = [values.get(column, f'original."{column}"') for column in columns]
    with connection.cursor() as cursor:
        cursor.execute(
            f"""
            INSERT INTO {table} ({", ".join(f'"{column}"' for column in columns)})
            WITH RECURSIVE numbers(n) AS (
                SELECT {numbers.start} UNION ALL SELECT n + 1 FROM numbers WHERE n < {numbers[-1]}
            )
            SELECT {", ".join(chosen)} FROM numbers, {table} AS original
            WHERE original.id = '{key.get_db_prep_value(row.pk, connection)}'
            """
        )


def uuid(series, number="n"):
    """The same series and number always give the same id. The ids are spread as random ones are."""
    scattered = f"({number}) * 2654435761 % 4294967296"
    if connection.vendor == "postgresql":
        return f"(lpad(to_hex({scattered}), 8, '0') || '{series:024x}')::uuid"
    return f"printf('%08x', {scattered}) || '{series:024x}'"


def seconds_after(start, seconds="n"):
    start = f"{start.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    if connection.vendor == "postgresql":
        return f"timestamptz '{start}Z' + ({seconds}) * interval '1 second'"
    return f"datetime('{start}', ({seconds}) || ' seconds')"
