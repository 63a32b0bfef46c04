"""The daily deal."""

import datetime
from typing import Annotated, cast
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import viewer_id
from community.api.common import require_game
from config.base.operations import operation
from config.base.problems import NOT_FOUND, TOO_MANY_CONNECTIONS, invalid
from config.base.text import Text
from config.base.views import ApiView
from games.api import shapes
from games.api.matches import NEW_MATCHES
from games.api.replying import Reader
from games.api.requests import AfterAndWait
from games.api.shapes import Status, about
from games.models.matches import end_of
from games.services import daily, daily_scores, problems
from games.services.daily_scores import Attempt

_NOT_YET = Text("That day has not begun yet.", "その日は、まだはじまっていません。")


class DailyQuery(BaseModel):
    date: datetime.date | None = Field(None, description="Today by default, or an earlier day.")


class DailyBar(TypedDict):
    """How many players made one score."""

    score: int
    count: int


class DailyScore(TypedDict):
    """How you did."""

    match: UUID
    score: int
    percentile: Annotated[
        float, about("From 0 to 100: the share of players below you, and half of those level.")
    ]


class DailyAttempt(TypedDict):
    """Your match of that day, counted or not."""

    match: UUID
    status: Status


class DailyResults(TypedDict):
    """How everyone did in one day's deal. It has no names."""

    date: datetime.date
    closes_at: Annotated[datetime.datetime, about("Midnight in the service's time zone.")]
    players: Annotated[int, about("How many finished it before `closes_at`.")]
    histogram: Annotated[list[DailyBar], about("Each score that someone made, lowest first.")]
    yours: Annotated[DailyScore | None, about("Null unless you are among `players`.")]
    attempt: Annotated[DailyAttempt | None, about("Null unless you started it.")]


class Daily(ApiView):
    @operation(
        "playDaily",
        "Play today's deal",
        "Skill",
        {200: shapes.Match},
        query=AfterAndWait,
        errors=[NOT_FOUND, problems.TOO_MANY_MATCHES, TOO_MANY_CONNECTIONS],
        limits=[NEW_MATCHES],
    )
    def post(self, request: Request, game: str, query: AfterAndWait) -> HttpResponse:
        """Your match of today. The first call makes it, and every later one returns it.

        Everyone gets the same cards and seat, and the same CPU answers to the same moves. It has no
        hints. Its seed, record, replay and review stay closed until the day ends.
        """
        require_game(request, game)
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(daily.enter(reader.player.id, game, reader.level), query)

    @operation(
        "getDaily",
        "Read a daily deal's scores",
        "Skill",
        {200: DailyResults},
        "optional",
        query=DailyQuery,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str, query: DailyQuery) -> Response:
        """With a token, your own result comes too. Reading it doesn't start your match."""
        require_game(request, game)
        today = timezone.localdate()
        day, viewer = query.date or today, viewer_id(request)
        if day > today:
            raise invalid("date", "out_of_range", _NOT_YET)
        # The attempt is read first, so that the histogram includes it.
        attempt = daily_scores.attempt_of(viewer, game, day) if viewer else None
        return Response(_results(day, daily_scores.histogram(game, day), attempt))


def _results(day: datetime.date, counts: dict[int, int], own: Attempt | None) -> DailyResults:
    return {
        "date": day,
        "closes_at": end_of(day).astimezone(datetime.UTC),
        "players": sum(counts.values()),
        "histogram": [{"score": score, "count": count} for score, count in counts.items()],
        "yours": _score(own, counts) if own else None,
        "attempt": {"match": own.match_id, "status": cast(Status, own.status)} if own else None,
    }


def _score(own: Attempt, counts: dict[int, int]) -> DailyScore | None:
    if own.score is None:
        return None
    percentile = daily_scores.percentile(counts, own.score)
    return {"match": own.match_id, "score": own.score, "percentile": percentile}
