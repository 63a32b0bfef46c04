"""Finding a match on a player's behalf. `level` is the API level of the player's client."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from config.base import levels
from config.base.problems import NOT_FOUND
from config.base.text import Text
from games.models import Match, Participant, moves, snapshots, storing
from games.models.snapshots import Snapshot
from games.services import admission, problems, unreadable

_AFTER_THE_DAY = Text(
    "Others are still playing today's deal. You can see this tomorrow.",
    "「きょうの一戦」は、ほかの人がまだあそんでいます。あしたになると見られます。",
)


def locked() -> QuerySet[Match]:
    return Match.objects.select_for_update(no_key=True)


def find(match_id: UUID, player_id: UUID, level: int, *, lock: bool = False) -> Match:
    match = storing.load(match_id, lock=lock)
    if match is None:
        raise NOT_FOUND()
    _require_shown(match, player_id)
    require_fit(match, level)
    return match


def snapshot(match_id: UUID, player_id: UUID, level: int, after: int | None) -> Snapshot:
    """As `find`, with all that a reply needs."""
    found = admit(snapshots.take(match_id, after), player_id, level)
    moves.remember(found)
    return found


def admit(found: Snapshot | None, player_id: UUID, level: int) -> Snapshot:
    if found is None:
        raise NOT_FOUND()
    if player_id not in found.sitters:
        _require_shown(found.match, player_id)
    require_fit(found.match, level)
    return found


def _require_shown(match: Match, player_id: UUID) -> None:
    if refusals := admission.refusals_to_show(match, [player_id]):
        raise refusals[player_id]


def require_fit(match: Match, level: int) -> None:
    """Both this release and the client must be able to read the match."""
    unreadable.require_readable(match)
    levels.require(match.api_level, level)


def require_revealed(match: Match) -> None:
    """For anything that shows the seed, or hands that were hidden."""
    if not match.revealed:
        raise problems.MATCH_NOT_OVER(_AFTER_THE_DAY) if match.over else problems.MATCH_NOT_OVER()


def seat_played(match: Match, player_id: UUID) -> int | None:
    """The player's seat, even after leaving it. Never use it to show a hand during play."""
    return seats_played([match], player_id)[match.id]


def seats_played(matches: Sequence[Match], player_id: UUID) -> dict[UUID, int | None]:
    """`seat_played` for many matches. Only a match that someone has left needs a query."""
    seats = {match.id: match.seat_of(player_id) for match in matches}
    left = [m.id for m in matches if seats[m.id] is None and m.state and len(m.humans) < m.people]
    if left:
        former = Participant.objects.filter(match_id__in=left, player_id=player_id)
        seats |= dict(former.values_list("match_id", "seat"))
    return seats
