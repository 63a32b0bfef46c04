from typing import Any

from django.core.management import CommandError
from django.db import migrations, models


def refuse_to_drop_packed_steps(apps: Any, schema_editor: Any) -> None:
    if apps.get_model("games", "Step").objects.filter(packed__isnull=False).exists():
        raise CommandError(
            "Going further back would lose packed matches. Run `tefuda migrate` to restore what was"
            " undone, then `tefuda unpack_matches`, and then try again."
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0008_call_the_roll")]

    operations = [
        migrations.AddField("match", "packed_format", models.SmallIntegerField(null=True)),
        migrations.AddField("step", "packed", models.BinaryField(null=True)),
        migrations.RunPython(migrations.RunPython.noop, refuse_to_drop_packed_steps),
    ]
