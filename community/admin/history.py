"""Each row's History page, which says who changed it and how."""

from collections.abc import Iterable
from datetime import datetime

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest

from community.admin.pages import staff_of


def record(request: HttpRequest, changes: Iterable[tuple[Model, str]]) -> None:
    """Add a line to the history of each row, in the name of whoever is logged in."""
    entries = (
        LogEntry(
            user_id=staff_of(request).pk,
            content_type=ContentType.objects.get_for_model(row),
            object_id=str(row.pk),
            object_repr=str(row)[:200],
            action_flag=CHANGE,
            change_message=what,
        )
        for row, what in changes
    )
    LogEntry.objects.bulk_create(entries, batch_size=1000)


def changed_since(model: type[Model], when: datetime) -> set[str]:
    """The ids, as text, of the rows whose history has grown since then."""
    kind = ContentType.objects.get_for_model(model)
    entries = LogEntry.objects.filter(content_type=kind, action_time__gt=when)
    return set(entries.values_list("object_id", flat=True))
