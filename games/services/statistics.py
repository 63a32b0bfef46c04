"""A player's results, without practice matches and those finished with the help of a hint."""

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
    # Only a match's last human can take a hint, so a hint concerns whoever stayed to the end.
    # Leaving always counts, or a hint would be a way to erase a loss.
    counted = Participant.objects.filter(
        Q(left=True) | Q(match__hint__isnull=True),
        player_id=player_id,
        rank__isnull=False,
        match__practice=False,
        match__api_level__lte=level,
    )
    groups = counted.values_list("match__game", "match__cpu_level", "match__people").annotate(
        Count("id"), wins=Count("id", filter=Q(rank=1)), ranks=Sum("rank"), scores=Sum("score")
    )
    return [
        Tally(game, "people" if people > 1 else cpu_level, *sums)
        for game, cpu_level, people, *sums in groups
    ]
