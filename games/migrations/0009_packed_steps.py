from typing import Any

from django.core.management import CommandError
from django.db import migrations, models


def refuse_to_drop_packed_steps(apps: Any, schema_editor: Any) -> None:
    if apps.get_model("games", "Step").objects.filter(packed__isnull=False).exists():
        raise CommandError("This would lose packed matches. Run `tefuda unpack_matches` first.")


class Migration(migrations.Migration):
    dependencies = [("games", "0008_call_the_roll")]

    operations = [
        migrations.AddField("match", "packed_format", models.SmallIntegerField(null=True)),
        migrations.AddField("step", "packed", models.BinaryField(null=True)),
        migrations.RunPython(migrations.RunPython.noop, refuse_to_drop_packed_steps),
    ]
