"""The record of console forms that were carried out."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from community.models import Submission
from community.services import switches

# This is longer than a login lasts, and a new login outdates every open form.
LIFETIME = timedelta(days=1)
# A repeat is handed a session with no password or code, so it must come soon after the first.
SESSION_HANDOVER = timedelta(minutes=5)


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


def is_latest(submission: Submission) -> bool:
    return not Submission.objects.filter(created_at__gt=submission.created_at).exists()


def renewed_session(submission: Submission) -> str:
    """The key of the session that the form began, or nothing if it began none or is too old."""
    return submission.session_key if submission.created_at > _handover_limit() else ""


def purge() -> None:
    Submission.objects.filter(created_at__lt=timezone.now() - LIFETIME).delete()
    too_late = Submission.objects.filter(created_at__lt=_handover_limit())
    too_late.exclude(session_key="").update(session_key="")


def _handover_limit() -> datetime:
    return timezone.now() - SESSION_HANDOVER
