"""Freeing seats at a table that still waits: for its host, a block or a switch."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from community.services import switches
from community.services.writing import DOUBLE_TAP
from config.base.problems import invalid
from config.base.text import Text
from games.models import Match, Participant
from games.services import access, archive, presence, problems, seating, unreadable

_ONLY_THE_HOST = Text(
    "Only the host can ask someone to leave.", "席をあけてもらえるのは、ホストだけです。"
)
_NOT_A_GUEST = Text("Choose another person's seat.", "ほかの人がすわっている席をえらんでください。")


@transaction.atomic
def remove(match_id: UUID, host_id: UUID, level: int, seat: int, meant: UUID | None) -> Match:
    """`meant` is the player whom the host saw in that seat, if the client says so."""
    match = presence.heard_from(access.find(match_id, host_id, level, lock=True), host_id)
    if match.host is None or match.seat_of(host_id) != match.host:
        raise problems.NOT_HOST(_ONLY_THE_HOST)
    if seat == match.host or seat >= len(match.seats):
        raise invalid("seat", "not_allowed", _NOT_A_GUEST)
    if _is_done_already(match, seat, meant):
        return match
    if match.status != Match.Status.WAITING:
        raise problems.MATCH_NOT_WAITING()
    if match.seats[seat]["kind"] == "cpu":
        raise invalid("seat", "not_allowed", _NOT_A_GUEST)
    if seat == match.owner:
        raise problems.NOT_HOST(_ONLY_THE_HOST)
    if match.seats[seat]["player"]:
        _send_away(match, seat)
    return match


def _send_away(match: Match, seat: int) -> None:
    sitter = UUID(match.seats[seat]["player"])
    seating.get_up(match, sitter)
    own = Participant.objects.filter(match=match, player_id=sitter)
    own.update(removed_at=timezone.now(), removed_from=seat)


def _is_done_already(match: Match, seat: int, meant: UUID | None) -> bool:
    """A second tap must not remove whoever has taken the seat since the first."""
    if meant:
        return match.seat_of(meant) != seat
    lately = timezone.now() - DOUBLE_TAP
    return match.participants.filter(removed_from=seat, removed_at__gt=lately).exists()


def part(blocker_id: UUID, blocked_id: UUID) -> None:
    """The blocker gets up, as anyone might, unless it is their table. Both must be locked."""
    shared = _waiting_at(blocker_id).filter(participants__player=blocked_id)
    for match in _locked_in_order(shared):
        own, theirs = match.seat_of(blocker_id), match.seat_of(blocked_id)
        if own is None or theirs is None:
            continue
        if own == match.owner:
            _send_away(match, theirs)
        else:
            seating.get_up(match, blocker_id)


def stop_waiting_with_strangers(player_id: UUID) -> None:
    """The player must be locked."""
    for match in _locked_in_order(_waiting_at(player_id)):
        if match.with_strangers:
            seating.get_up(match, player_id)


def close_if_turned_off(match: Match) -> Match:
    """While the console has play with strangers off, a table of strangers must not start."""
    waits = match.status == Match.Status.WAITING
    if not (waits and match.with_strangers) or switches.current().public_play:
        return match
    with transaction.atomic():
        match = access.locked().get(id=match.id)
        if match.status == Match.Status.WAITING:
            for seat in match.humans:
                seating.get_up(match, UUID(match.seats[seat]["player"]))
    return match


def _waiting_at(player_id: UUID) -> QuerySet[Match]:
    unfinished = [row.match_id for row in archive.recent(player_id, batches=1) if row.active]
    return Match.objects.filter(id__in=unfinished, status=Match.Status.WAITING)


def _locked_in_order(matches: QuerySet[Match]) -> list[Match]:
    """Those that still wait once they are locked. An unreadable match is never changed."""
    ids = list(matches.values_list("id", flat=True))
    locked = access.locked().filter(id__in=ids, status=Match.Status.WAITING).order_by("id")
    return list(filter(unreadable.can_read, locked))
