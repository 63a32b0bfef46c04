"""`turn.waiting`: a player must decide, and has not been connected for a while.

A move only stamps the match's `waiting_since`. Each web process reports, once a second and in one
statement, the players who must decide and are connected to it. The sweeper finds the rest.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import DatabaseError, transaction
from django.utils import timezone

from community.models import ServerEvent
from community.services.studio import events
from games.models import Match, participants, storing
from games.services import clocks

LONGEST_SILENCE = timedelta(seconds=5)
# A player may have stayed for this long after the last report.
REPORT_EVERY = timedelta(seconds=1)
_BATCH = 100


def awaited_player(match: Match) -> str | None:
    """The id of the player whose being connected is worth reporting, as a seat stores it."""
    seat = match.to_move if match.waiting_since else None
    return None if seat is None else match.seats[seat]["player"]


def heard_from(match: Match, player_id: UUID) -> None:
    """For a request that isn't held. At the start of a turn there is nothing to report yet."""
    since = match.waiting_since
    if since and since < timezone.now() - REPORT_EVERY and awaited_player(match) == str(player_id):
        report([(match.id, player_id)])


def report(connected: Collection[tuple[UUID, UUID]]) -> None:
    """Each is a match's id, and that of the player who must decide in it."""
    # Reading a match must go on working while the database takes no writes.
    with suppress(DatabaseError):
        if connected:
            participants.note_all_heard(connected, timezone.now())


def announce() -> None:
    """The sweeper calls this every second."""
    since = timezone.now() - LONGEST_SILENCE
    while ids := storing.silent_since(since, since - REPORT_EVERY, at_most=_BATCH):
        if _announce(ids, since) < _BATCH:
            return


@transaction.atomic
def _announce(match_ids: list[UUID], since: datetime) -> int:
    still_waiting = Match.objects.filter(id__in=match_ids, waiting_since__lte=since)
    matches = list(still_waiting.select_for_update(skip_locked=True, no_key=True))
    Match.objects.filter(id__in=[match.id for match in matches]).update(waiting_since=None)
    # An earlier release may have moved the match on, and left `waiting_since` as it was.
    waiting = [m for m in matches if not m.why_unreadable() and clocks.waits_among_others(m)]
    events.record(ServerEvent.Type.TURN_WAITING, list(map(_data_of, waiting)))
    return len(matches)


def _data_of(match: Match) -> dict[str, object]:
    player = match.seats[match.to_move]["player"]
    return {"match": match.id, "game": match.game, "player": player, "deadline": match.deadline}
