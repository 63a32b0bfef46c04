from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from community.models import Player
from config.base.counts import triggers

_SOURCE = "embedded"
_BATCH = 1000


class Command(BaseCommand):
    help = "Move everything from a `tefuda backup` file into the new database at DATABASE_URL."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move into.")
        if Path(f"{file}-wal").exists():
            raise CommandError(f"{file} is in use or was not closed. Run `tefuda backup` first.")
        with TemporaryDirectory() as folder:
            try:
                _open_copy(file, Path(folder) / "copy.sqlite3")
            except (OSError, DatabaseError) as error:
                raise CommandError(f"Can't read {file} as a database: {error}") from None
            call_command("migrate", verbosity=0, skip_checks=True)
            if Player.objects.exists():
                raise CommandError("The database at DATABASE_URL has players. Use an empty one.")
            with triggers.suspended():
                rows = _replace_everything()
            connections[_SOURCE].close()
        self.stdout.write(f"Moved {rows} rows, with {Player.objects.count()} players.")


def _open_copy(file: Path, copy: Path) -> None:
    copyfile(file, copy)
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": copy, "OPTIONS": {}}
    connections.settings[_SOURCE] = connection.settings_dict | sqlite
    loader = MigrationExecutor(connections[_SOURCE]).loader
    if set(loader.applied_migrations) != set(loader.graph.nodes):
        raise CommandError(
            f"{file} is not from this release of Tefuda. "
            "Run this release's `tefuda migrate` on the embedded data, and back it up again."
        )


@transaction.atomic
def _replace_everything() -> int:
    """Empty every table, copy the source's rows in, and return how many there were.

    Rows that migrations create are replaced too, since the source may have edited them.
    """
    models = [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]
    models = [model for model in models if model._meta.managed]
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    rows = sum(map(_copy, models))
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return rows


def _copy(model: type[Model]) -> int:
    """Copy a model's rows with plain SQL, so that no default, signal or `auto_now` alters them."""
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    source = model._base_manager.using(_SOURCE).order_by()
    rows = (
        [
            field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in source.values_list(*(field.attname for field in fields)).iterator()
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            cursor.executemany(insert, batch)
    return source.count()
