from django.db import migrations, models

from config.base import live_indexes


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("community", "0009_learned_screening")]

    operations = [
        live_indexes.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("attention", ""), _negated=True),
                fields=["-gravity", "created_at", "id"],
                name="comment_by_gravity",
            ),
        ),
        live_indexes.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("held_by_model", True)),
                fields=["created_at"],
                name="comment_held_by_model",
            ),
        ),
        live_indexes.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("fingerprint", ""), _negated=True),
                fields=["fingerprint", "created_at"],
                name="comment_repeats",
            ),
        ),
    ]
