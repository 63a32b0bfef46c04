"""A player's results. Practice matches and hinted matches count for nothing."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Q, Sum

from games.models import Participant


class Tally(NamedTuple):
    game: str
    # A CPU level, or "people" if another human was there at the start.
    against: str
    matches: int
    wins: int
    rank_sum: int
    score_sum: int


def tallies(player_id: UUID, level: int) -> Iterable[Tally]:
    counted = Participant.objects.filter(
        player_id=player_id,
        rank__isnull=False,
        match__practice=False,
        match__hint__isnull=True,
        match__api_level__lte=level,
    )
    groups = counted.values_list("match__game", "match__cpu_level", "match__people").annotate(
        Count("id"), wins=Count("id", filter=Q(rank=1)), ranks=Sum("rank"), scores=Sum("score")
    )
    return [
        Tally(game, "people" if people > 1 else cpu_level, *sums)
        for game, cpu_level, people, *sums in groups
    ]
