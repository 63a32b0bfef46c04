from typing import Any

from django.db import migrations, models

from config.base import live_indexes


def rank_the_queue(apps: Any, schema_editor: Any) -> None:
    """Otherwise the comments that already wait would come after every new one."""
    comments = apps.get_model("community", "Comment").objects
    for rank, reason in enumerate(["url", "abuse", "name", "school", "address", "contact"], 1):
        of_reason = models.Q(filter_reason=reason) | models.Q(flags__reason=reason)
        ids = comments.exclude(attention="").filter(of_reason).values("id")
        comments.filter(id__in=ids).update(gravity=1000 * rank)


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
        migrations.RunPython(rank_the_queue, migrations.RunPython.noop),
    ]
