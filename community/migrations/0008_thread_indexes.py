from django.db import migrations, models

from config.base import live_indexes


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("community", "0007_counts")]

    operations = [
        live_indexes.AddIndex(
            model_name="bugreport",
            index=models.Index(fields=["player", "created_at"], name="bug_by_player"),
        ),
        live_indexes.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("parent__isnull", True)),
                fields=["game", "created_at", "id"],
                name="comment_threads",
            ),
        ),
        live_indexes.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("status", "held")),
                fields=["author", "status", "parent"],
                name="comment_held",
            ),
        ),
        live_indexes.AddIndex(
            model_name="comment",
            index=models.Index(
                condition=models.Q(("parent__isnull", False)),
                fields=["parent", "status", "created_at", "id"],
                name="comment_replies",
            ),
        ),
        live_indexes.RemoveIndex(
            model_name="comment",
            name="comment_count",
        ),
        live_indexes.RemoveIndex(
            model_name="comment",
            name="comment_by_parent",
        ),
        live_indexes.RemoveIndex(
            model_name="rating",
            name="rating_by_score",
        ),
    ]
