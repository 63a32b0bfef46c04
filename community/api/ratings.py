from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller, viewer_id
from community.api.common import about, require_game
from community.services import ratings
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit
from config.base.views import ApiView

RATINGS = RateLimit("ratings", "60/minute")


class NewRating(BaseModel):
    """From 1 star to 5."""

    score: Annotated[int, Field(ge=1, le=5)]


class RatingSummary(TypedDict):
    """How players have rated a game."""

    count: int
    mean: Annotated[float | None, about("Null until someone rates the game.")]
    histogram: Annotated[list[int], about("Five counts: of score 1, then 2, and so on.")]
    yours: Annotated[int | None, about("Null if you haven't rated it, or sent no token.")]


class GameRating(ApiView):
    @operation(
        "getRating",
        "Read a game's ratings",
        "Community",
        {200: RatingSummary},
        "optional",
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str) -> Response:
        """With a token, your own score comes too."""
        require_game(request, game)
        return Response(_summary(game, viewer_id(request)))

    @operation(
        "rateGame",
        "Rate a game",
        "Community",
        {200: RatingSummary},
        body=NewRating,
        errors=[NOT_FOUND],
        limits=[RATINGS],
        examples={"Five stars": {"score": 5}},
    )
    def put(self, request: Request, game: str, body: NewRating) -> Response:
        """It takes the place of your earlier score. The reply has the new totals."""
        require_game(request, game)
        player = caller(request)
        ratings.rate(player.id, game, body.score)
        return Response(_summary(game, player.id))

    @operation(
        "deleteRating", "Take your rating back", "Community", {204: None}, errors=[NOT_FOUND]
    )
    def delete(self, request: Request, game: str) -> Response:
        """It succeeds whether or not you had rated the game."""
        require_game(request, game)
        ratings.withdraw(caller(request).id, game)
        return Response(status=204)


def _summary(game: str, player_id: UUID | None) -> RatingSummary:
    histogram = ratings.histogram(game)
    return {
        "count": sum(histogram),
        "mean": ratings.mean(histogram),
        "histogram": histogram,
        "yours": ratings.score_of(player_id, game) if player_id else None,
    }
