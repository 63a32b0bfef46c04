"""Who is still at a table that waits for players. A client shows it by asking about the match."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Match, Participant
from games.services import access, clocks, seating
from games.services.changes import Change

LONGEST_SILENCE = timedelta(seconds=90)
# A quick match waits only 20 seconds, so a client that was listening and stopped is missed sooner.
LONGEST_QUICK_SILENCE = timedelta(seconds=10)


def heard_from(match: Match, player_id: UUID, *, listening: bool = False) -> Match:
    """Note that the player is still there, and return the match as it then stands."""
    seat = match.seat_of(player_id)
    if match.status != Match.Status.WAITING or seat is None:
        return match
    noted = {"heard_at": timezone.now()} | ({"has_listened": True} if listening else {})
    Participant.objects.filter(match_id=match.id, player_id=player_id).update(**noted)
    if match.seats[seat]["away"]:
        return seating.resume(match.id, player_id, match.api_level)
    return match


def seconds_of_close_watch(match: Match) -> float:
    """For how long a held request must report every few seconds that its client is there."""
    start = clocks.quick_start(match)
    return (start - timezone.now()).total_seconds() if start else 0


def call_roll(match: Match) -> Match:
    """See to those who have gone silent, and return the match as it then stands."""
    if not _silent(match):
        return match
    with transaction.atomic():
        match = access.locked().get(id=match.id)
        for player_id, seat in _silent(match).items():
            if match.is_quick or clocks.is_live_and_public(match):
                seating.get_up(match, player_id)
            else:
                _mark_away(match, seat)
    return match


def _silent(match: Match) -> dict[UUID, int]:
    if not clocks.needs_roll_call(match):
        return {}
    seated = Participant.objects.filter(match_id=match.id, active=True)
    return {
        each.player_id: each.seat
        for each in seated
        if each.seat is not None and not match.seats[each.seat]["away"] and _has_gone(each, match)
    }


def _has_gone(participant: Participant, match: Match) -> bool:
    # A seat that an earlier release gave out has no `heard_at`.
    silence = timezone.now() - (participant.heard_at or match.changed_at)
    if match.is_quick:
        return participant.has_listened and silence > LONGEST_QUICK_SILENCE
    return silence > LONGEST_SILENCE


def _mark_away(match: Match, seat: int) -> None:
    """Friends, and players with slow turns, may close the app and keep their seats."""
    change = Change(match)
    match.seats[seat]["away"] = True
    change.emit("seat_away", seat=seat)
    change.save()
