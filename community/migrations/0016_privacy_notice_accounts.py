"""Adds recovery codes and linked accounts to the privacy notice, where it is still as shipped."""

from typing import Any

from django.db import migrations

# Each new row goes before the one that it is paired with.
ROWS = {
    "body_ja": (
        "| 復元コードのハッシュ | 作り直すか、プレイヤーを削除するまで |\n"
        "| ログインして遊ぶ場合は、そのアカウントのID | プレイヤーを削除するまで |\n",
        "| 引き継ぎコードのハッシュ |",
    ),
    "body_en": (
        "| A hash of your recovery code | Until you make a new one, or delete your player |\n"
        "| Your account's id, if you log in to play | Until you delete your player |\n",
        "| A hash of your transfer code |",
    ),
}


def add(apps: Any, schema_editor: Any) -> None:
    for notice in apps.get_model("community", "Notice").objects.filter(slug="privacy"):
        for field, (rows, anchor) in ROWS.items():
            if rows not in (body := getattr(notice, field)):
                setattr(notice, field, body.replace(anchor, rows + anchor, 1))
        notice.save(update_fields=list(ROWS))


class Migration(migrations.Migration):
    dependencies = [("community", "0015_studio")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
