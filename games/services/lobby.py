"""The ways to a table with other people. Each may be repeated, and then gives the same seat."""

from uuid import UUID

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from community.models import Player
from community.services import blocks, players
from games.models import Match, Participant
from games.services import access, admission, invitations, listing, presence, problems, seating
from games.services.changes import Change


def public_matches(status: str, viewer: Player, level: int) -> QuerySet[Match]:
    admission.require_strangers(viewer)
    listed = listing.listed_at(level).filter(_open_to(viewer.id), public=True, status=status)
    return listed.filter(is_rematch=False) if status == Match.Status.WAITING else listed


def _open_to(player_id: UUID) -> IsNull:
    """No block with anyone who is seated, and no removal: what `admission` asks of one match."""
    apart = blocks.is_apart("player", player_id) & Q(left=False)
    removed = Q(player=player_id, removed_at__isnull=False)
    in_the_way = Participant.objects.filter(apart | removed, match=OuterRef("id"))
    # PostgreSQL may answer a NOT EXISTS here by reading the other players' whole histories.
    return IsNull(Subquery(in_the_way.values("id")[:1]), True)


@transaction.atomic
def join(match_id: UUID, player_id: UUID, level: int) -> Match:
    players.lock(player_id)
    match = access.find(match_id, player_id, level, lock=True)
    if match.is_rematch and match.seat_of(player_id) is None:
        raise problems.MATCH_FULL()
    return seating.sit_down(match, player_id)


@transaction.atomic
def join_by_code(typed: str, player_id: UUID, level: int) -> Match | None:
    """Returns None where `invitations.find` does."""
    players.lock(player_id)
    match = invitations.find(typed, player_id, level, lock=True)
    return match and seating.sit_down(match, player_id)


@transaction.atomic
def start(match_id: UUID, player_id: UUID, level: int) -> Match:
    match = presence.heard_from(access.find(match_id, player_id, level, lock=True), player_id)
    seat = match.seat_of(player_id)
    if seat is None or seat != match.host:
        raise problems.NOT_HOST()
    if match.status == Match.Status.WAITING:
        if match.with_strangers:
            admission.require_strangers(Player.objects.get(id=player_id))
        start_with_cpus(match)
    elif match.state is None:
        raise problems.MATCH_NOT_PLAYING()
    return match


def start_with_cpus(match: Match) -> None:
    change = Change(match)
    match.seats = [
        seating.empty_seat(for_human=False) if seat["kind"] == "open" else seat
        for seat in match.seats
    ]
    change.set(people=len(match.humans))
    change.start()
    change.save()
