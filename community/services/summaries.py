"""What the catalogue says about a game's community."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Sum

from community.models import Comment, Rating, ViewCount
from community.services import releases, switches


class Summary(NamedTuple):
    version: str | None
    updated_on: date | None
    comments_open: bool
    views: int
    ratings: int
    comments: int


def of_games(games: Iterable[str]) -> dict[str, Summary]:
    """Counted from the rows each time, so that no removal or deletion can leave them wrong."""
    versions, dates = releases.versions(), releases.last_dates()
    closed = switches.current().closed_games
    views = dict(ViewCount.objects.values_list("game").annotate(Sum("count")))
    return {
        game: Summary(
            version=versions.get(game),
            updated_on=dates.get(game),
            comments_open=game not in closed,
            views=views.get(game, 0),
            ratings=Rating.objects.filter(game=game).count(),
            comments=Comment.objects.filter(game=game, status=Comment.Status.PUBLIC).count(),
        )
        for game in games
    }
