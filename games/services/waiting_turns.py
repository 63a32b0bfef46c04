"""`turn.waiting`: a player must decide, and has not been connected for a while.

A move only stamps the match's `waiting_since`. Each web process reports, once a second and in one
statement, the players who must decide and are connected to it. The sweeper finds the rest.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from community.models import ServerEvent
from community.services.studio import events
from games.models import Match, Participant, participants
from games.services import clocks

LONGEST_SILENCE = timedelta(seconds=5)
# A player may have stayed for this long after the last report.
REPORT_EVERY = timedelta(seconds=1)
_BATCH = 100


def is_awaited(match: Match, player_id: UUID) -> bool:
    return match.waiting_since is not None and match.seat_of(player_id) == match.to_move


def heard_from(match: Match, player_id: UUID) -> None:
    """For a request that isn't held. At the start of a turn there is nothing to report yet."""
    since = match.waiting_since
    if since and since < timezone.now() - REPORT_EVERY and is_awaited(match, player_id):
        report([(match.id, player_id)])


def report(connected: Collection[tuple[UUID, UUID]]) -> None:
    """Each is a match's id, and that of the player who must decide in it."""
    # Reading a match must go on working while the database takes no writes.
    with suppress(DatabaseError):
        if connected:
            participants.note_all_heard(connected, timezone.now())


def announce() -> None:
    """The sweeper calls this every second."""
    while _silent_matches().exists() and _announce_batch() == _BATCH:
        pass


def _silent_matches() -> QuerySet[Match]:
    """Only the player who must decide is reported during play, so any report is theirs."""
    since = timezone.now() - LONGEST_SILENCE
    heard = Participant.objects.filter(match=OuterRef("pk"), heard_at__gt=since - REPORT_EVERY)
    return Match.objects.filter(~Exists(heard), waiting_since__lte=since)


@transaction.atomic
def _announce_batch() -> int:
    unlocked = _silent_matches().select_for_update(skip_locked=True, no_key=True)
    matches = list(unlocked.order_by("waiting_since")[:_BATCH])
    Match.objects.filter(id__in=[match.id for match in matches]).update(waiting_since=None)
    # An earlier release may have moved the match on, and left `waiting_since` as it was.
    waiting = [m for m in matches if not m.why_unreadable() and clocks.waits_among_others(m)]
    events.record(ServerEvent.Type.TURN_WAITING, list(map(_data_of, waiting)))
    return len(matches)


def _data_of(match: Match) -> dict[str, object]:
    player = match.seats[match.to_move]["player"]
    return {"match": match.id, "game": match.game, "player": player, "deadline": match.deadline}
