"""How everyone did in a daily deal."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Subquery, Sum

from community.services import dashboard
from games.models import DailyCount, DailyDeal, DailyEntry, Match
from games.models.matches import end_of


class Attempt(NamedTuple):
    match_id: UUID
    status: str
    # None unless it is counted.
    score: int | None


def count_in(match: Match) -> None:
    """For a match that has just been finished."""
    if match.daily and match.changed_at < end_of(match.daily):
        DailyEntry.objects.filter(match_id=match.id).update(score=match.scores[0])


def histogram(game: str, day: date) -> dict[int, int]:
    """How many players have each score, lowest first."""
    deal = DailyDeal.objects.filter(game=game, day=day).values("id")
    counts = DailyCount.objects.filter(deal_id__in=deal).values_list("score")
    return dict(counts.annotate(players=Sum("count")).filter(players__gt=0).order_by("score"))


def attempt_of(player_id: UUID, game: str, day: date) -> Attempt | None:
    own = DailyEntry.objects.filter(player_id=player_id, deal__game=game, deal__day=day)
    return next(map(Attempt._make, own.values_list("match_id", "match__status", "score")), None)


def percentile(counts: Mapping[int, int], score: int) -> float:
    """The share of the players below this score, and half of those level with it."""
    below = sum(count for other, count in counts.items() if other < score)
    return round(100 * (below + counts.get(score, 0) / 2) / max(sum(counts.values()), 1), 1)


def players_by_day(edges: Sequence[date]) -> dashboard.Counts:
    """For the console's chart."""
    counts = DailyCount.objects.filter(deal_id=OuterRef("id")).values("deal_id")
    players = Subquery(counts.annotate(players=Sum("count")).values("players"))
    return dashboard.by_bar(DailyDeal.objects.all(), "day", edges, Sum(players, default=0))
