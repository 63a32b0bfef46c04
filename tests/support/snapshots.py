"""Puts the database back as the migrations left it, seed rows included, faster than a flush."""

from django.db import connection, transaction

from config.base.counts.models import RowCount


def _tables():
    """The counts come last, because restoring the other tables changes them."""
    counts = {model._meta.db_table for model in RowCount.__subclasses__()}
    tables = connection.introspection.django_table_names(only_existing=False)
    return sorted(tables, key=lambda table: table in counts)


def take():
    with connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f'CREATE TABLE "snapshot_{table}" AS SELECT * FROM "{table}"')


def restore():
    with transaction.atomic(), connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f'DELETE FROM "{table}"')
            cursor.execute(f'INSERT INTO "{table}" SELECT * FROM "snapshot_{table}"')


def contents():
    """Every row of every table, to show that a request changed nothing."""
    with connection.cursor() as cursor:
        rows = {}
        for table in _tables():
            cursor.execute(f'SELECT * FROM "{table}"')
            rows[table] = sorted(map(repr, cursor.fetchall()))
    return rows


def disconnect_other_threads():
    """Ends this run's other connections to its own test database."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                " AND backend_type = 'client backend'"
            )
