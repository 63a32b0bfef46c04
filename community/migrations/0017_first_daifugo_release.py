"""Daifugō's first changelog entry. From then on it is the operator's to edit."""

from typing import Any

from django.db import migrations

# `version_order("1.0.0")`
FIRST_VERSION = {"game": "daifugo", "version": "1.0.0", "version_order": 10_000_000_001}
NOTES = {
    "notes_ja": "大富豪を公開しました。CPUの強さは3段階。革命や8切り、しばりなどのルールもえらべます。",
    "notes_en": "Daifugō is here. Play against three levels of CPU, and choose your own rules, such as revolutions, the eight cut and the suit lock.",
}


def add(apps: Any, schema_editor: Any) -> None:
    releases = apps.get_model("community", "Release").objects
    releases.get_or_create(**FIRST_VERSION, defaults=NOTES | {"published": True})


class Migration(migrations.Migration):
    dependencies = [("community", "0016_privacy_notice_accounts")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
