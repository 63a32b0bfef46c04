"""Finding a match on a player's behalf."""

from uuid import UUID

from django.db.models import Q, QuerySet

from config.base.problems import NOT_FOUND
from games.models import Match, Participant, storing


def locked() -> QuerySet[Match]:
    return Match.objects.select_for_update(no_key=True)


def find(match_id: UUID, player_id: UUID, *, lock: bool = False) -> Match:
    """A private match doesn't exist for anyone who never had a seat in it."""
    match = storing.load(match_id, lock=lock)
    if match is None:
        raise NOT_FOUND()
    if match.public or match.seat_of(player_id) is not None or participant(match, player_id):
        return match
    raise NOT_FOUND()


def participant(match: Match, player_id: UUID) -> Participant | None:
    return Participant.objects.filter(match_id=match.id, player_id=player_id).first()


def seat_played(match: Match, player_id: UUID) -> int | None:
    """The player's seat, even after leaving it. Never use it to decide what they may see."""
    seat = match.seat_of(player_id)
    if seat is None and (former := participant(match, player_id)):
        return former.seat
    return seat


def matches_of(player_id: UUID) -> QuerySet[Match]:
    """A match that the player left can't be resumed, so it is listed only once it is over."""
    over = Q(status__in=Match.OVER)
    return Match.objects.filter(
        Q(participants__player_id=player_id), Q(participants__left=False) | over
    )
