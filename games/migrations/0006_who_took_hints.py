from typing import Any

from django.db import migrations


def name_the_seats(apps: Any, schema_editor: Any) -> None:
    """Only a match's last human could ask for a hint: the one still seated, or the last to leave."""
    matches = apps.get_model("games", "Match").objects
    for match in matches.filter(hint__isnull=False).only("seats").iterator():
        humans = [number for number, seat in enumerate(match.seats) if seat["kind"] == "human"]
        seat = humans[0] if humans else _last_to_leave(match)
        matches.filter(id=match.id).update(hinted_seat=seat)


def _last_to_leave(match: Any) -> int | None:
    for step in match.steps.filter(seat__isnull=True).order_by("-version"):
        for event in step.events:
            if event["public"]["type"] == "seat_left":
                return int(event["public"]["seat"])
    return None


class Migration(migrations.Migration):
    dependencies = [("games", "0005_levels_and_history")]

    operations = [migrations.RunPython(name_the_seats, migrations.RunPython.noop)]
