"""The home page's figures over time. Everything here only reads."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db.models import Avg, Case, Count, Expression, QuerySet, Sum, Value, When
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models import Comment, Rating, ViewCount

# By game and by the number of the bar. Bar n runs from edge n up to edge n + 1.
Counts = Counter[tuple[str, int]]


class Chart(NamedTuple):
    label: object
    read: Callable[[Sequence[date]], Counts]


def tally(rows: QuerySet[Any], field: str, edges: Sequence[date]) -> Counts:
    """Count rows that have a `game` by the time in `field`, in one query."""
    midnights = [timezone.make_aware(datetime.combine(day, time())) for day in edges]
    return _by_bar(rows, field, midnights, Count("*"))


def _by_bar(rows: QuerySet[Any], field: str, edges: Sequence[date], total: Expression) -> Counts:
    def bar(first: int, last: int) -> Expression:
        # A binary search, since SQLite would call Python on every row to truncate a date.
        if first == last:
            return Value(first)
        middle = (first + last + 1) // 2
        earlier = When(**{f"{field}__lt": edges[middle]}, then=bar(first, middle - 1))
        return Case(earlier, default=bar(middle, last))

    within = rows.filter(**{f"{field}__gte": edges[0], f"{field}__lt": edges[-1]})
    totals = within.values_list("game", bar(0, len(edges) - 2)).annotate(total=total)
    return Counter({(game, number): count for game, number, count in totals})


def _views(edges: Sequence[date]) -> Counts:
    return _by_bar(ViewCount.objects.all(), "day", edges, Sum("count"))


def _ratings(edges: Sequence[date]) -> Counts:
    return tally(Rating.objects.all(), "rated_at", edges)


def _comments(edges: Sequence[date]) -> Counts:
    return tally(Comment.objects.filter(status=Comment.Status.PUBLIC), "created_at", edges)


CHARTS = [Chart(_("Views"), _views), Chart(_("Ratings"), _ratings), Chart(_("Comments"), _comments)]


def add_chart(label: object, read: Callable[[Sequence[date]], Counts]) -> None:
    """For the games, which this app may not import. It goes after the views."""
    CHARTS.insert(1, Chart(label, read))


def edges_until_today(bars: int, days_each: int) -> list[date]:
    tomorrow = timezone.localdate() + timedelta(days=1)
    return [tomorrow - timedelta(days=days_each * n) for n in range(bars, -1, -1)]


def ratings() -> dict[str, tuple[float, int]]:
    """Each game's mean score and number of ratings, over all time."""
    rows = Rating.objects.values_list("game").annotate(Avg("score"), count=Count("*"))
    return {game: (mean, count) for game, mean, count in rows}
