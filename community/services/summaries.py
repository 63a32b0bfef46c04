"""What the catalogue says about a game's community."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Sum

from community.models import Comment, CommentCount, OldTotals, RatingCount, ViewCount
from community.services import releases, switches


class Summary(NamedTuple):
    version: str | None
    updated_on: date | None
    comments_open: bool
    views: int
    ratings: int
    comments: int


def of_games(games: Iterable[str]) -> dict[str, Summary]:
    versions, dates = releases.versions(), releases.last_dates()
    closed = switches.current().closed_games
    views = dict(ViewCount.objects.values_list("game").annotate(Sum("count")))
    ratings = dict(RatingCount.objects.values_list("game").annotate(Sum("count")))
    for old in OldTotals.objects.all():
        views[old.game] = views.get(old.game, 0) + old.views
        ratings[old.game] = ratings.get(old.game, 0) + sum(old.ratings)
    public = CommentCount.objects.filter(status=Comment.Status.PUBLIC)
    comments = dict(public.values_list("game").annotate(Sum("count")))
    return {
        game: Summary(
            version=versions.get(game),
            updated_on=dates.get(game),
            comments_open=game not in closed,
            views=views.get(game, 0),
            ratings=ratings.get(game, 0),
            comments=comments.get(game, 0),
        )
        for game in games
    }
