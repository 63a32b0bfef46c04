from typing import Annotated

from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller
from config.base.levels import level_of
from config.base.operations import operation
from config.base.views import ApiView
from games.api.shapes import GameId, about
from games.services import catalogue
from games.services.statistics import Tally, tallies


class MatchStats(TypedDict):
    """The means are null until there is a match."""

    matches: int
    wins: Annotated[int, about("First places, shared ones included.")]
    mean_rank: float | None
    mean_points: Annotated[float | None, about("The mean of your score in a match.")]


class StatsByCpuLevel(TypedDict):
    """Matches in which you were the only human."""

    easy: MatchStats
    normal: MatchStats
    strong: MatchStats


class GameStats(MatchStats):
    """Your results in one game: in all, and split by whom you played."""

    game: GameId
    by_cpu_level: StatsByCpuLevel
    against_people: MatchStats


class Stats(TypedDict):
    """Finished matches, and those that you left, which count as last place."""

    games: list[GameStats]


class MyStats(ApiView):
    @operation("getMyStats", "Read your statistics", "Players", {200: Stats})
    def get(self, request: Request) -> Response:
        """Practice matches are left out, and so are those that you finished with a hint."""
        level = level_of(request)
        mine, games = tallies(caller(request).id, level), [g.id for g in catalogue.games_at(level)]
        return Response(Stats(games=[_game(g, [t for t in mine if t.game == g]) for g in games]))


def _game(game: str, mine: list[Tally]) -> GameStats:
    def against(whom: str) -> MatchStats:
        return _results([tally for tally in mine if tally.against == whom])

    levels = StatsByCpuLevel(
        easy=against("easy"), normal=against("normal"), strong=against("strong")
    )
    return {
        "game": game,
        **_results(mine),
        "by_cpu_level": levels,
        "against_people": against("people"),
    }


def _results(mine: list[Tally]) -> MatchStats:
    matches = sum(tally.matches for tally in mine)
    return {
        "matches": matches,
        "wins": sum(tally.wins for tally in mine),
        "mean_rank": round(sum(t.rank_sum for t in mine) / matches, 2) if matches else None,
        "mean_points": round(sum(t.score_sum for t in mine) / matches, 2) if matches else None,
    }
