"""Taking and leaving seats."""

from uuid import UUID

from django.conf import settings
from django.db import transaction

from config.base.text import Text
from games.models import Match, Participant, Seat, participants
from games.services import access, admission, archive, problems, skills, unreadable
from games.services.changes import Change

MOST_UNFINISHED = 100
# Otherwise a player could keep a rating up by never finishing the matches that are going badly.
MOST_UNFINISHED_RATED = 10
_TOO_MANY_RATED = Text(
    "You have too many unfinished rated matches. Finish one first.",
    "とちゅうのレート戦が多すぎます。どれかを終わらせてから、はじめてください。",
)


def empty_seat(*, for_human: bool) -> Seat:
    return Seat(kind="open" if for_human else "cpu", player=None, since=0, away=False, timeouts=0)


def sit_down(match: Match, player_id: UUID) -> Match:
    """Seat the player, unless already seated. The player and then the match must be locked."""
    if match.seat_of(player_id) is None:
        if refusal := admission.refusal_to_seat(match, player_id):
            raise refusal
        if match.status != Match.Status.WAITING:
            raise problems.MATCH_FULL()
        if match.rated:
            _require_room_for_rated(player_id)
        _make_room(player_id)
        _take_open_seat(match, player_id)
    return match


def _take_open_seat(match: Match, player_id: UUID) -> None:
    """The last human to sit down starts the match."""
    first, *others = [n for n, seat in enumerate(match.seats) if seat["kind"] == "open"]
    change = Change(match)
    change.emit("seat_taken", seat=first)
    match.seats[first] |= {"kind": "human", "player": str(player_id), "since": match.version}
    if not others:
        change.start()
    change.save()
    participants.seat(match.id, player_id, first, change.now)


@transaction.atomic
def leave(match_id: UUID, player_id: UUID, level: int, only_if_waiting: bool = False) -> Match:
    match = access.find(match_id, player_id, level, lock=True)
    if only_if_waiting and match.status != Match.Status.WAITING:
        return match
    return get_up(match, player_id)


def get_up(match: Match, player_id: UUID) -> Match:
    """Leaving twice, or leaving a match that is over, changes nothing. The match must be locked."""
    seat = match.seat_of(player_id)
    if seat is None or match.over:
        return match
    waiting = match.status == Match.Status.WAITING
    skills.rate_as_last(match, [seat])
    change = Change(match)
    match.seats[seat] = empty_seat(for_human=waiting)
    change.emit("seat_left", seat=seat)
    if not match.humans:
        change.abandon("left")
    result = {"seat": None} if waiting else {"rank": len(match.seats), "score": match.scores[seat]}
    mine = Participant.objects.filter(match_id=match.id, player_id=player_id)
    mine.update(left=True, active=False, **result)
    change.save()
    return match


@transaction.atomic
def resume(match_id: UUID, player_id: UUID, level: int) -> Match:
    match = access.find(match_id, player_id, level, lock=True)
    seat = match.seat_of(player_id)
    if seat is None:
        raise problems.NOT_SEATED()
    if match.seats[seat]["away"] and not match.over:
        change = Change(match)
        mark_present(change, seat)
        change.turn_began = seat == match.to_move
        change.save()
    return match


def mark_present(change: Change, seat: int) -> None:
    if change.match.seats[seat]["away"]:
        change.emit("seat_back", seat=seat)
    change.match.seats[seat] |= {"away": False, "timeouts": 0}


def _require_room_for_rated(player_id: UUID) -> None:
    rated = archive.unarchived(player_id).filter(active=True, match__rated=True)
    if settings.RATE_LIMITS and rated.count() >= MOST_UNFINISHED_RATED:
        raise problems.TOO_MANY_MATCHES(_TOO_MANY_RATED)


def _make_room(player_id: UUID) -> None:
    """Keep a player's unfinished matches within the cap."""
    # One batch is enough to keep up, and the player and the match are locked meanwhile.
    unfinished = [row.match_id for row in archive.recent(player_id, batches=1) if row.active]
    if not settings.RATE_LIMITS or len(unfinished) < MOST_UNFINISHED:
        return
    playing = Match.objects.filter(id__in=unfinished, status="playing", rated=False)
    for candidate in playing.only("seats").order_by("changed_at"):
        if len(candidate.humans) > 1:
            continue
        match = access.locked().get(id=candidate.id)
        if unreadable.can_read(match):
            if not match.over:
                change = Change(match)
                change.abandon("too_many_matches")
                change.save()
            return
    raise problems.TOO_MANY_MATCHES()
