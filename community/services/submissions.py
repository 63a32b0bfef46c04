"""The record of console forms that were carried out."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction

from community.models import Submission
from community.services import switches

# This is longer than a login lasts, and a new login outdates every open form.
LIFETIME = timedelta(days=1)


@contextmanager
def turn() -> Iterator[None]:
    """A transaction that no other change from the console runs beside.

    On SQLite, players' moves wait for it too, so nothing slow belongs inside.
    """
    with transaction.atomic():
        switches.lock()
        yield


def find(digest: str) -> Submission | None:
    return Submission.objects.filter(digest=digest).first()


def remember(submission: Submission) -> None:
    submission.save(force_insert=True)
