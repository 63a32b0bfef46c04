"""Taking and leaving seats."""

from uuid import UUID

from django.conf import settings
from django.db import transaction

from games.models import Match, Participant, Seat
from games.services import access, problems
from games.services.changes import Change

MOST_UNFINISHED = 100


def empty_seat(*, for_human: bool) -> Seat:
    return Seat(kind="open" if for_human else "cpu", player=None, since=0, away=False, timeouts=0)


def take_seat(match: Match, player_id: UUID) -> None:
    """Seat the player in the first open seat. The last human to sit down starts the match."""
    first, *others = [n for n, seat in enumerate(match.seats) if seat["kind"] == "open"]
    change = Change(match)
    change.emit("seat_taken", seat=first)
    match.seats[first] |= {"kind": "human", "player": str(player_id), "since": match.version}
    if not others:
        change.start()
    change.save()
    Participant.objects.bulk_create(
        [Participant(match_id=match.id, player_id=player_id, seat=first)],
        update_conflicts=True,
        unique_fields=["match", "player"],
        update_fields=["seat", "left", "active"],
    )


@transaction.atomic
def leave(match_id: UUID, player_id: UUID) -> Match:
    """Leaving twice, or leaving a match that is over, changes nothing."""
    match = access.find(match_id, player_id, lock=True)
    seat = match.seat_of(player_id)
    if seat is None or match.over:
        return match
    waiting = match.status == Match.Status.WAITING
    change = Change(match)
    match.seats[seat] = empty_seat(for_human=waiting)
    change.emit("seat_left", seat=seat)
    if not match.humans:
        change.abandon("left")
    mine = Participant.objects.filter(match_id=match.id, player_id=player_id)
    mine.update(left=True, active=False, seat=None if waiting else seat)
    change.save()
    return match


def make_room(player_id: UUID) -> None:
    """Keep a player's unfinished matches within the cap. The player's row must be locked."""
    unfinished = Participant.objects.filter(player_id=player_id, active=True)
    if not settings.RATE_LIMITS or unfinished.count() < MOST_UNFINISHED:
        return
    playing = Match.objects.filter(id__in=unfinished.values("match_id"), status="playing")
    for candidate in playing.only("seats").order_by("changed_at"):
        if len(candidate.humans) == 1:
            match = access.find(candidate.id, player_id, lock=True)
            if not match.over:
                change = Change(match)
                change.abandon("too_many_matches")
                change.save()
            return
    raise problems.TOO_MANY_MATCHES()
