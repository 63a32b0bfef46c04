"""Skill ratings and leaderboards."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller, viewer_id
from community.api.common import games_known_to, require_game
from config.base.operations import operation
from config.base.pagination import PageQuery, page, page_of
from config.base.problems import NOT_AUTHENTICATED, NOT_FOUND
from config.base.views import ApiView
from games.api.shapes import GameId, about
from games.models import Skill
from games.services import leaderboards, skills
from games.services.standings import Board, Place
from games.skill.scales import scale_of


class CpuRatings(TypedDict):
    """The CPU levels' fixed ratings, to compare yours with."""

    easy: int
    normal: int
    strong: int


class GameSkill(TypedDict):
    """Your rating in one game. Until your first rated result, it is the one that all start with."""

    game: GameId
    rating: int
    provisional: Annotated[bool, about("True while luck may still explain the rating.")]
    matches: Annotated[int, about("Your rated results, those that you left included.")]
    provisional_matches: Annotated[int, about("How many `matches` end `provisional`.")]
    cpu_ratings: CpuRatings


class LeaderboardEntry(TypedDict):
    """One line of a leaderboard."""

    rank: Annotated[int, about("Equal ratings share a rank.")]
    player: UUID
    name: str
    rating: int
    yours: bool


class LeaderboardQuery(PageQuery):
    around: Literal["me"] | None = Field(
        None, description="Start with your own rating in the middle of the page. It needs a token."
    )


class MySkill(ApiView):
    @operation(
        "getMySkill",
        "Read your skill ratings",
        "Skill",
        {200: page_of("GameSkillPage", GameSkill)},
    )
    def get(self, request: Request) -> Response:
        """One for each game. Only a match that was asked for with `rated: true` changes it."""
        own = skills.of_player(caller(request).id, games_known_to(request))
        return Response(page(request, [_skill(each) for each in own]))


def _skill(skill: Skill) -> GameSkill:
    scale = scale_of(skill.game)
    anchors = scale.anchors
    return {
        "game": skill.game,
        "rating": skill.rating,
        "provisional": leaderboards.is_provisional(skill),
        "matches": skill.matches,
        "provisional_matches": scale.provisional_matches,
        "cpu_ratings": CpuRatings(
            easy=anchors["easy"], normal=anchors["normal"], strong=anchors["strong"]
        ),
    }


class Leaderboard(ApiView):
    @operation(
        "getLeaderboard",
        "Read a game's leaderboard",
        "Skill",
        {200: page_of("LeaderboardPage", LeaderboardEntry)},
        "optional",
        query=LeaderboardQuery,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str, query: LeaderboardQuery) -> Response:
        """Players who turned `listed` on, are not provisional, and have played in 30 days.

        If you are not among them, `around=me` shows where your rating would stand.
        """
        require_game(request, game)
        viewer = viewer_id(request)
        board = Board(game, viewer)
        places = _places(board, query, viewer)
        shown = places[: query.limit]
        cursor = f"{shown[-1].rating}_{shown[-1].player_id.hex}" if places != shown else None
        entries = [
            LeaderboardEntry(rank=rank, player=id_, name=name, rating=rating, yours=id_ == viewer)
            for rank, id_, name, rating in board.standings(shown)
        ]
        return Response(page(request, entries, cursor))


def _places(board: Board, query: LeaderboardQuery, viewer: UUID | None) -> list[Place]:
    """A page of places, and one more if there is a next page."""
    if query.cursor:
        rating, player_id = query.cursor.split("_")
        return board.after(Place(int(rating), UUID(player_id)), query.limit + 1)
    if not query.around:
        return board.after(None, query.limit + 1)
    if viewer is None:
        raise NOT_AUTHENTICATED()
    (own,) = skills.of_player(viewer, [board.game])
    return board.around(Place(own.rating, viewer), query.limit)
