from typing import Any

from django.db import migrations, models


class AddIndexWhileServing(migrations.AddIndex):
    """PostgreSQL's plain CREATE INDEX would make every move wait until the index is built."""

    def database_forwards(self, app_label: str, schema_editor: Any, *states: Any) -> None:
        if schema_editor.connection.vendor != "postgresql":
            super().database_forwards(app_label, schema_editor, *states)
            return
        model = states[-1].apps.get_model(app_label, self.model_name)
        # An attempt that was cut off leaves an invalid index behind.
        schema_editor.remove_index(model, self.index, concurrently=True)
        schema_editor.add_index(model, self.index, concurrently=True)


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("games", "0009_packed_steps")]

    operations = [
        AddIndexWhileServing(
            "match",
            models.Index(
                fields=["created_at"],
                condition=models.Q(due_at__isnull=True, packed_format__isnull=True),
                name="match_to_pack",
            ),
        ),
    ]
