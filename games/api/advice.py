"""Hints during a match, and the review after it."""

from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from config.base import holds
from config.base.operations import operation
from config.base.problems import RATE_LIMITED, TOO_MANY_CONNECTIONS, Problem
from config.base.rate_limits import RateLimit
from config.base.views import ApiView
from games.api.awaiting_hints import await_hint
from games.api.replying import Reader
from games.api.shapes import Action, Table, about
from games.services import daily, hints, problems, reviews

# A hint costs as much as dozens of moves.
HINTS = RateLimit("hints", "120/minute")


class Advice(TypedDict):
    """A legal action and how good it is."""

    action: Action
    value: Annotated[float, about("The points that you can expect from this round.")]


class Hint(TypedDict):
    """Every legal action, best first."""

    version: int
    advice: list[Advice]


class ReviewedDecision(TypedDict):
    """A choice, judged only by what you could see when you made it."""

    version: Annotated[int, about("The version that you sent with the action.")]
    round: int
    table: Annotated[Table, about("As you saw it when you chose.")]
    action: Action
    best: Action
    loss: Annotated[float, about("The points that `best` would be expected to gain over it.")]


class Review(TypedDict):
    """The decisions in which you had more than one legal action, in order."""

    decisions: list[ReviewedDecision]
    strong_score: Annotated[
        int | None, about("In a daily deal, what the `strong` CPU scored with your cards.")
    ]


class ReviewInProgress(TypedDict):
    """Ask again after the seconds in `Retry-After`."""

    progress: Annotated[float, about("From 0 to 1.")]


class MatchHint(ApiView):
    @operation(
        "getHint",
        "Get a hint",
        "Matches",
        {200: Hint},
        errors=[
            *problems.NOT_ADMITTED,
            problems.HINT_NOT_ALLOWED,
            problems.MATCH_NOT_PLAYING,
            problems.NOT_YOUR_TURN,
        ],
        limits=[HINTS],
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Only where you are the only human, and not in a rated match or a daily deal.

        Your result then counts in your statistics only if you leave.
        """
        reader = Reader.of(request)
        match = reader.find(id)
        advice = hints.stored(match, reader.player.id)
        # The gateway holds no HEAD request, and its reply has no room for advice anyway.
        if advice is not None or request.method == "HEAD":
            return Response({"version": match.version, "advice": advice})
        _reserve(request, reader.player.id)
        return await_hint(reader, match)


def _reserve(request: Request, player_id: UUID) -> None:
    try:
        holds.reserve(request, player_id)
    except Problem as refusal:
        if refusal.kind is TOO_MANY_CONNECTIONS:
            # Released clients don't expect that code from this route.
            raise RATE_LIMITED(retry_after=refusal.retry_after) from None
        raise


class MatchReview(ApiView):
    @operation(
        "getReview",
        "Review your choices",
        "Matches",
        {200: Review, 202: ReviewInProgress},
        errors=[*problems.NOT_ADMITTED, problems.NOT_SEATED, problems.MATCH_NOT_OVER],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Once the match is over. It answers 202 until a worker has judged every choice."""
        reader = Reader.of(request)
        match = reader.find(id)
        review = reviews.request(match, reader.player.id)
        if review.done:
            decisions = reviews.with_tables(match, review)
            return Response({"decisions": decisions, "strong_score": daily.strong_score(match)})
        progress = ReviewInProgress(progress=round(review.version / match.version, 2))
        return Response(progress, status=202, headers={"Retry-After": "1"})
