from django.db import migrations, models

from config.base import live_indexes


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("games", "0014_waiting_turns")]

    operations = [
        live_indexes.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("waiting_since__isnull", False)),
                fields=["waiting_since"],
                name="match_waiting_turn",
            ),
        ),
    ]
