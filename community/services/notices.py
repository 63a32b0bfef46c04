"""The operator's notices."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from community.models import Notice
from community.services import switches


@transaction.atomic
def save(notice: Notice) -> list[Notice]:
    """Add or change one, as from a ModelForm. Raises ValidationError.

    Publishing it makes a draft of the notice that had its slug, so a new wording can be prepared
    while the old one is still served. The result lists the notice that was withdrawn, if any.
    """
    notice.full_clean()
    withdrawn = []
    if notice.published:
        switches.lock()  # Two editors who publish at once take turns.
        others = published().filter(slug=notice.slug).exclude(id=notice.id)
        withdrawn = list(others)
        others.update(published=False)
    notice.save()
    return withdrawn


def delete(notice_ids: Iterable[UUID]) -> None:
    Notice.objects.filter(id__in=set(notice_ids)).delete()


def published() -> QuerySet[Notice]:
    return Notice.objects.filter(published=True)
