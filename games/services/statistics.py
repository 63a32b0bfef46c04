"""A player's results, without practice matches and those finished with the help of a hint."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Value

from games.models import Participant, ResultCount
from games.services import archive


class Tally(NamedTuple):
    game: str
    # A CPU level, or "people" if another human was there at the start.
    against: str
    matches: int
    wins: int
    rank_sum: int
    score_sum: int


def tallies(player_id: UUID, level: int) -> Iterable[Tally]:
    """Several may have the same `game` and `against`. A purged match is in none of them."""
    ids = [row.id for row in archive.recent(player_id) if not row.active]
    recent = Participant.objects.filter(id__in=ids, ended_as="", rank__isnull=False).values_list(
        archive.of_its_match("api_level"),
        archive.of_its_match("game"),
        archive.against(),
        "rank",
        Value(1),
        "score",
    )
    archived = ResultCount.objects.filter(player_id=player_id).values_list(
        "api_level", "game", "against", "rank", "count", "score"
    )
    # It is one query, so that a row which has just been archived is counted exactly once.
    rows = archived.union(recent, all=True)
    return [
        Tally(game, against, count, count if rank == 1 else 0, count * rank, score)
        for needs_level, game, against, rank, count, score in rows
        if against and needs_level <= level
    ]
