"""The log of changes to keys, webhooks and imports."""

from community.models import StudioChange

Action = StudioChange.Action
# What `by` is when no console account made the change.
COMMAND_LINE = ""


def log(action: StudioChange.Action, subject: object, by: str) -> None:
    StudioChange.objects.create(action=action, subject=str(subject), by=by)
