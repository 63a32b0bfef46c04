from django.db import migrations, models

from config.base import live_indexes


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("games", "0011_counts")]

    operations = [
        live_indexes.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("status", "abandoned")),
                fields=["created_at"],
                name="match_abandoned",
            ),
        ),
        live_indexes.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=[
                    "player",
                    "ended_as",
                    "game",
                    "match_created_at",
                    "match",
                    "seat",
                    "api_level",
                    "rules_version",
                    "id",
                ],
                name="participant_history",
            ),
        ),
        live_indexes.RemoveIndex(
            model_name="participant",
            name="participant_by_player",
        ),
    ]
