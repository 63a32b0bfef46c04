"""Whether players could have reached us. The sweeper may be running while no web process is."""

import time
from datetime import datetime, timedelta

from django.utils import timezone

from config.base import database
from games.models import Match, Uptime
from games.services import clocks

CONFIRM_SECONDS = 2
LONGEST_GAP = timedelta(seconds=6)


def keep_confirming() -> None:
    """Each web process runs this in a thread, for as long as it lives."""
    while True:
        database.in_background(confirm)
        time.sleep(CONFIRM_SECONDS)


def confirm() -> None:
    now = timezone.now()
    # Only a table with a roll call coming needs the record, so an idle server writes nothing.
    due_soon = Match.objects.filter(due_at__lte=now + clocks.ROLL_CALL_EVERY)
    if not due_soon.filter(status=Match.Status.WAITING).exists():
        return
    if not Uptime.objects.filter(confirmed_at__gt=now - LONGEST_GAP).update(confirmed_at=now):
        Uptime.objects.update_or_create(id=1, defaults={"since": now, "confirmed_at": now})


def reachable_since() -> datetime:
    """The end of the last outage, which is now if one is going on."""
    now = timezone.now()
    unbroken = Uptime.objects.filter(confirmed_at__gt=now - LONGEST_GAP)
    return unbroken.values_list("since", flat=True).first() or now
