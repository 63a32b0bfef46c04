from typing import Any

from django.db import migrations
from django.utils import timezone


def make_public_tables_due(apps: Any, schema_editor: Any) -> None:
    """The sweeper would otherwise not look at these tables' players for up to a day."""
    waiting = apps.get_model("games", "Match").objects.filter(public=True, status="waiting")
    waiting.update(due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("games", "0007_presence_and_rematches")]

    operations = [migrations.RunPython(make_public_tables_due, migrations.RunPython.noop)]
