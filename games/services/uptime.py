"""Whether players could have reached us, so that an outage runs out nobody's time.

The sweeper and the workers may be running while no web process is. So the web processes keep a
record in the database, but only while a clock is about to need it: an idle server writes nothing.
"""

import time
from datetime import datetime, timedelta
from threading import Thread

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from config.base import database
from games.models import Match, SetAside, Uptime
from games.services import unreadable

CONFIRM_SECONDS = 1
# A longer gap between two confirmations is an outage.
LONGEST_GAP = timedelta(seconds=3)
# A clock runs out only if the record was confirmed this close to its deadline, or after it.
LAST_MOMENT = timedelta(seconds=1.5)
# Once an outage ends, every clock that ran during it has at least this long left.
TIME_TO_RETURN = timedelta(seconds=30)


class Witness:
    """One web process, which knows since when it has been running and reaching the database.

    That is how a gap in the record is told apart from a spell in which nothing needed one.
    """

    def __init__(self) -> None:
        self._since = self._confirmed_at = timezone.now()

    def arrive(self) -> None:
        """The first confirmation. It leaves a record, without which no outage would be noticed."""
        self.confirm()
        now = self._confirmed_at
        Uptime.objects.get_or_create(id=1, defaults={"since": self._since, "confirmed_at": now})

    def confirm(self) -> None:
        now = timezone.now()
        if now - self._confirmed_at > LONGEST_GAP:
            self._since = now
        if _is_needed(now) and not _unbroken(now).update(confirmed_at=now):
            _begin_record(self._since, now)
        self._confirmed_at = now


def start_confirming() -> None:
    """Each web process calls this once. The first confirmation is made before it returns."""
    witness = Witness()

    def keep_confirming() -> None:
        while True:
            time.sleep(CONFIRM_SECONDS)
            database.in_background(witness.confirm)

    database.in_background(witness.arrive)
    connection.close()
    Thread(target=keep_confirming, name="uptime", daemon=True).start()


def reachable_since() -> datetime:
    """The end of the last outage, which is now if one is going on."""
    now = timezone.now()
    return _unbroken(now).values_list("since", flat=True).first() or now


def has_run_out(match: Match, deadline: datetime) -> bool:
    """Whether a passed deadline counts, because the player could have acted until then."""
    # With no record at all, only the first release has served so far, and every deadline counts.
    if Uptime.objects.filter(confirmed_at__lt=deadline - LAST_MOMENT).exists():
        return False
    # An outage may have ended, and moved the deadline, since the match was read.
    return Match.objects.filter(id=match.id, deadline=deadline).exists()


def _unbroken(now: datetime) -> QuerySet[Uptime]:
    return Uptime.objects.filter(confirmed_at__gt=now - LONGEST_GAP)


def _is_needed(now: datetime) -> bool:
    timed = Q(status=Match.Status.WAITING) | Q(deadline__isnull=False)
    return Match.objects.filter(timed, due_at__lte=now + TIME_TO_RETURN).exists()


@transaction.atomic
def _begin_record(since: datetime, now: datetime) -> None:
    Uptime.objects.update_or_create(id=1, defaults={"since": since, "confirmed_at": now})
    earliest = since + TIME_TO_RETURN
    cut_short = Match.objects.filter(due_at__lt=earliest, deadline__lt=earliest)
    # The sweeper gives a match that was set aside a whole new turn, but only while it stays due.
    set_aside = SetAside.objects.values("match_id")
    cut_short = cut_short.filter(changed_at__lt=since).exclude(id__in=set_aside)
    # A match that this release can't read is never changed.
    left_alone = [match.id for match in cut_short.iterator() if not unreadable.can_read(match)]
    cut_short.exclude(id__in=left_alone).update(deadline=earliest, due_at=earliest)
