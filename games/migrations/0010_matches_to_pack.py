from django.db import migrations, models

from config.base import live_indexes


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("games", "0009_packed_steps")]

    operations = [
        live_indexes.AddIndex(
            "match",
            models.Index(
                fields=["created_at"],
                condition=models.Q(due_at__isnull=True, packed_format__isnull=True),
                name="match_to_pack",
            ),
        ),
    ]
