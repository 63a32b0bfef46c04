"""Migration operations that change an index while PostgreSQL goes on taking writes.

Their migration must set `atomic = False`. Each can be run again after a failure.
"""

from typing import Any

from django.db import migrations
from django.db.models import Index


class AddIndex(migrations.AddIndex):
    def database_forwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        _add(editor, after.apps.get_model(app_label, self.model_name), self.index)

    def database_backwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        _remove(editor, self.index.name)


class RemoveIndex(migrations.RemoveIndex):
    def database_forwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        _remove(editor, self.name)

    def database_backwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        index = after.models[app_label, self.model_name_lower].get_index_by_name(self.name)
        _add(editor, after.apps.get_model(app_label, self.model_name), index)


def _add(editor: Any, model: Any, index: Index) -> None:
    # A concurrent build that failed leaves an invalid index behind.
    _remove(editor, index.name)
    if editor.connection.vendor == "postgresql":
        editor.add_index(model, index, concurrently=True)
    else:
        editor.add_index(model, index)


def _remove(editor: Any, name: str) -> None:
    concurrently = "CONCURRENTLY" if editor.connection.vendor == "postgresql" else ""
    editor.execute(f"DROP INDEX {concurrently} IF EXISTS {editor.quote_name(name)}")
