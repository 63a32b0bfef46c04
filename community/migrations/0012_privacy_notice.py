"""Adds blocks and safety settings to the privacy notice, where its table is still as shipped."""

from typing import Any

from django.db import migrations

# Each new row goes before the one that it is paired with.
ROWS = {
    "body_ja": (
        "| ブロックした相手 | ブロックをやめるか、どちらかがプレイヤーを削除するまで |\n"
        "| あんしん設定と、暗証番号のハッシュ | プレイヤーを削除するまで |\n",
        "| 自動チェックで使えなかったコメントや名前 |",
    ),
    "body_en": (
        "| Whom you have blocked | Until you unblock them, or either player is deleted |\n"
        "| Your safety settings, and a hash of their PIN | Until you delete your player |\n",
        "| Comments and names that the automatic check refused |",
    ),
}


def add(apps: Any, schema_editor: Any) -> None:
    for notice in apps.get_model("community", "Notice").objects.filter(slug="privacy"):
        for field, (rows, anchor) in ROWS.items():
            if rows not in (body := getattr(notice, field)):
                setattr(notice, field, body.replace(anchor, rows + anchor, 1))
        notice.save(update_fields=list(ROWS))


class Migration(migrations.Migration):
    dependencies = [("community", "0011_safety")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
