"""Adds skill ratings and leaderboards to the privacy notice, where it is still as shipped."""

from typing import Any

from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace

# Each new row goes before the one that it is paired with.
ROWS = {
    "body_ja": (
        "| レート（あんしん設定でオンにしたときだけ、ニックネームといっしょにランキングにのります） "
        "| プレイヤーを削除するまで |\n",
        "| あんしん設定と、暗証番号のハッシュ |",
    ),
    "body_en": (
        "| Your skill ratings. Leaderboards show them with your nickname only if that is turned on "
        "in your safety settings | Until you delete your player |\n",
        "| Your safety settings, and a hash of their PIN |",
    ),
}


def add(apps: Any, schema_editor: Any) -> None:
    notices = apps.get_model("community", "Notice").objects.filter(slug="privacy")
    for field, (row, anchor) in ROWS.items():
        without = notices.exclude(**{f"{field}__contains": row})
        without.update(**{field: Replace(field, Value(anchor), Value(row + anchor))})


class Migration(migrations.Migration):
    dependencies = [("community", "0018_off_leaderboards")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
