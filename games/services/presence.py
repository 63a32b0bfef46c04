"""Who is still at a table that waits for players. A client shows it by asking about the match."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Match, Participant, participants
from games.services import access, clocks, seating, uptime, waiting_turns
from games.services.changes import Change

# A client that vanishes is still heard for up to 30 seconds, through the request that it left open.
# With that, and the wait for the next roll call, it is missed within two minutes.
LONGEST_SILENCE = timedelta(seconds=70)
STREAM_RENEWAL_SECONDS = 30
# A quick match waits only 20 seconds, so a client that was listening and stopped is missed sooner.
LONGEST_QUICK_SILENCE = timedelta(seconds=7)


def heard_from(match: Match, player_id: UUID, *, listening: bool = False) -> Match:
    """Note that the player is still there, and return the match as it then stands."""
    seat = match.seat_of(player_id)
    if match.status != Match.Status.WAITING or seat is None:
        waiting_turns.heard_from(match, player_id)
        return match
    participants.note_heard(match.id, player_id, timezone.now(), listening=listening)
    if match.seats[seat]["away"]:
        return seating.resume(match.id, player_id, match.api_level)
    return match


def wants_streams_renewed(match: Match) -> bool:
    """A suspended phone can leave its stream open, so only a new request shows that it is there."""
    return match.status == Match.Status.WAITING and clocks.is_live_and_public(match)


def call_roll(match: Match, *, someone_came: bool = False) -> Match:
    """See to those who have gone silent, and return the match as it then stands."""
    if not _gone(match, someone_came):
        return match
    with transaction.atomic():
        match = access.locked().get(id=match.id)
        for player_id, seat in _gone(match, someone_came).items():
            if match.is_quick or clocks.is_live_and_public(match):
                seating.get_up(match, player_id)
            else:
                _mark_away(match, seat)
    return match


def _gone(match: Match, someone_came: bool) -> dict[UUID, int]:
    if not clocks.needs_roll_call(match):
        return {}
    reachable_since = uptime.reachable_since()
    gone = {
        each.player_id: each.seat
        for each in Participant.objects.filter(match_id=match.id, active=True)
        if each.seat is not None
        and not match.seats[each.seat]["away"]
        and _is_silent(each, match, reachable_since)
    }
    # With nobody to keep waiting, a quick match may as well start for a player on a bad network.
    nobody_waits = match.is_quick and len(gone) == len(match.humans) and not someone_came
    return {} if nobody_waits else gone


def _is_silent(participant: Participant, match: Match, reachable_since: datetime) -> bool:
    # A seat that an earlier release gave out has no `heard_at`.
    silence = timezone.now() - max(participant.heard_at or match.changed_at, reachable_since)
    if match.is_quick:
        return participant.has_listened and silence > LONGEST_QUICK_SILENCE
    return silence > LONGEST_SILENCE


def _mark_away(match: Match, seat: int) -> None:
    """Friends, and players with slow turns, may close the app and keep their seats."""
    change = Change(match)
    match.seats[seat]["away"] = True
    change.emit("seat_away", seat=seat)
    change.save()
