"""The home page's figures over time. Everything here only reads."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from django.db.models import Count, Expression, Func, IntegerField, QuerySet, Sum, Value
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models import Comment, Rating, ViewCount
from community.models.games import GAME_NAMES
from community.services.ratings import histogram, mean

# Counts are keyed by game and bar number. Bar n runs from edge n up to edge n + 1.
Counts = Counter[tuple[str, int]]


class Chart(NamedTuple):
    label: object
    read: Callable[[Sequence[date]], Counts]


def tally(rows: QuerySet[Any], field: str, edges: Sequence[date]) -> Counts:
    """Count rows that have a `game` by the time in `field`, in one query."""
    return by_bar(rows, field, _midnights(edges), Count("*"))


def _midnights(days: Sequence[date]) -> list[datetime]:
    return [timezone.make_aware(datetime.combine(day, time())) for day in days]


class _Bar(Func):
    """The number of a row's bar, by binary search.

    SQLite would call Python on every row to truncate a date, and the same search built from
    Django's `Case` takes longer to compile than to run.
    """

    output_field = IntegerField()

    def __init__(self, field: str, edges: Sequence[date]) -> None:
        super().__init__(field)
        self.edges = edges

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **kwargs: Any) -> Any:
        (column,) = self.get_source_expressions()
        name, params = compiler.compile(column)[0], []

        def search(first: int, last: int) -> str:
            if first == last:
                return str(first)
            middle = (first + last + 1) // 2
            params.append(column.output_field.get_db_prep_value(self.edges[middle], connection))
            earlier, later = search(first, middle - 1), search(middle, last)
            return f"CASE WHEN {name} < %s THEN {earlier} ELSE {later} END"

        return search(0, len(self.edges) - 2), params


def by_bar(rows: QuerySet[Any], field: str, edges: Sequence[date], total: Expression) -> Counts:
    within = rows.filter(**{f"{field}__gte": edges[0], f"{field}__lt": edges[-1]})
    totals = within.values_list("game", _Bar(field, edges)).annotate(total=total)
    return Counter({(game, number): count for game, number, count in totals})


def _views(edges: Sequence[date]) -> Counts:
    return by_bar(ViewCount.objects.all(), "day", edges, Sum("count"))


def _ratings(edges: Sequence[date]) -> Counts:
    return tally(Rating.objects.all(), "rated_at", edges)


def _comments(edges: Sequence[date]) -> Counts:
    """Count public comments as all comments less the hidden ones, which an index makes quick."""
    by_game = Comment.objects.filter(game__in=GAME_NAMES)
    first, *rest = (
        by_game.filter(created_at__gte=start, created_at__lt=end)
        .values_list("game", Value(number))
        .annotate(total=Count("*"))
        for number, (start, end) in enumerate(pairwise(_midnights(edges)))
    )
    every = Counter({(game, bar): total for game, bar, total in first.union(*rest, all=True)})
    hidden = Comment.objects.filter(status__in=[Comment.Status.HELD, Comment.Status.REMOVED])
    return every - tally(hidden, "created_at", edges)


CHARTS = [Chart(_("Views"), _views), Chart(_("Ratings"), _ratings), Chart(_("Comments"), _comments)]


def add_charts(*charts: Chart) -> None:
    """Let the `games` app, which this one may not import, add charts after the one of views."""
    CHARTS[1:1] = charts


def edges_until_today(bars: int, days_each: int) -> list[date]:
    tomorrow = timezone.localdate() + timedelta(days=1)
    return [tomorrow - timedelta(days=days_each * n) for n in range(bars, -1, -1)]


def ratings() -> dict[str, tuple[float, int]]:
    """Each game's mean score and number of ratings, as players are shown them."""
    found = {}
    for game in GAME_NAMES:
        counts = histogram(game)
        if (score := mean(counts)) is not None:
            found[game] = score, sum(counts)
    return found
