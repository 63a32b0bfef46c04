from django.db import migrations, models

from config.base import live_indexes


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("games", "0016_daily_deals_and_skill")]

    operations = [
        live_indexes.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("rated", True)),
                fields=["created_at", "game"],
                name="match_rated",
            ),
        ),
    ]
