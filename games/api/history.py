"""Looking back: a player's matches, and the record and the replay of one that is over."""

from datetime import date, datetime
from functools import partial
from typing import Annotated, cast
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from config.base.operations import operation
from config.base.pagination import page_of, paginate
from config.base.problems import NOT_FOUND, invalid
from config.base.text import Text
from config.base.views import ApiView
from games.api import requests, shapes
from games.api.replying import Reader
from games.api.shapes import Action, GameId, Status, Table, about
from games.engine.cards import Card
from games.models import Match
from games.services import access, history, problems, records, replays, seat_names, unreadable

_NOT_DEALT = Text(
    "This match has no round {round}.", "この対戦には、{round}ラウンド目はありません。"
)


class MatchSummary(TypedDict):
    """One line of a history or of a list of matches to resume."""

    id: UUID
    game: GameId
    status: Status
    round: Annotated[int, about("The round in play, or the last one. 0 before the first deal.")]
    rounds: int
    played_seat: Annotated[int, about("The seat that you have, or had until leaving.")]
    your_turn: bool
    rank: Annotated[int | None, about("Yours, once it is finished. Leaving counts as last.")]
    score: Annotated[int, about("Yours, so far or when you left.")]
    names: Annotated[list[str], about("Each seat's name. An open seat's is empty.")]
    daily: Annotated[date | None, about("The day whose daily deal this is.")]
    rated: bool
    rating_change: Annotated[int | None, about("Yours, once you have finished or left.")]
    created_at: datetime
    ended_at: datetime | None


class ReplayQuery(BaseModel):
    round: int = Field(1, ge=1, le=1000, description="Which round, counted from 1.")


class ReplayStep(TypedDict):
    """The table after one decision. The first step is the deal, with no `seat` or `action`."""

    version: Annotated[int, about("The match's version once this had happened.")]
    seat: int | None
    action: Action | None
    table: Annotated[Table, about("As the seat that you had saw it, or else as a watcher did.")]
    hands: Annotated[list[list[Card]], about("Every seat's cards.")]


class Replay(TypedDict):
    """One round, step by step. It has no steps if the match ended before its first deal."""

    steps: list[ReplayStep]


class MyMatches(ApiView):
    @operation(
        "listMyMatches",
        "List your matches briefly",
        "Matches",
        {200: page_of("MatchSummaryPage", MatchSummary)},
        query=requests.MatchFilter,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, query: requests.MatchFilter) -> Response:
        """Newest first, for a history. Ask for `status=playing` to offer a resume (続きから)."""
        reader = Reader.of(request)
        rows = partial(history.rows_of, query.wanted(reader.player.id, reader.level))
        present = partial(_summaries, reader=reader)
        return Response(paginate(request, query, rows, present, keep=unreadable.knows_rules))


def _summaries(matches: list[Match], reader: Reader) -> list[MatchSummary]:
    names = seat_names.players_in(matches, reader.player)
    return [
        {
            "id": match.id,
            "game": match.game,
            "status": cast(Status, match.status),
            "round": standing.round,
            "rounds": match.rounds,
            "played_seat": standing.seat,
            "your_turn": standing.your_turn,
            "rank": standing.rank,
            "score": standing.score,
            "names": [name or "" for name in seat_names.of(match.seats, names, reader.language)],
            "daily": match.daily,
            "rated": match.rated,
            "rating_change": match.rating_change(standing.seat),
            "created_at": match.created_at,
            "ended_at": match.end_time,
        }
        for match, standing in zip(matches, history.standings(matches), strict=True)
    ]


class MatchRecord(ApiView):
    @operation(
        "getRecord",
        "Get the record of a match that is over",
        "Matches",
        {200: shapes.Record},
        errors=[*problems.NOT_ADMITTED, problems.MATCH_NOT_OVER],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The seed and every action. `tefuda verify` replays it with no server."""
        return Response(records.record(Reader.of(request).find(id)))


class MatchReplay(ApiView):
    @operation(
        "getReplay",
        "Step through a round of a match that is over",
        "Matches",
        {200: Replay},
        query=ReplayQuery,
        errors=[*problems.NOT_ADMITTED, problems.MATCH_NOT_OVER],
    )
    def get(self, request: Request, id: UUID, query: ReplayQuery) -> Response:
        """The round as it was dealt and after each decision, with every hand face up."""
        reader = Reader.of(request)
        match = reader.find(id)
        positions = replays.of_round(match, query.round)
        if not positions and query.round > 1:
            raise invalid("round", "out_of_range", _NOT_DEALT.fill(round=query.round))
        viewer = access.seat_played(match, reader.player.id)
        return Response(Replay(steps=[_step(position, viewer) for position in positions]))


def _step(position: replays.Position, viewer: int | None) -> ReplayStep:
    return {
        "version": position.version,
        "seat": position.seat,
        "action": position.action,
        "table": position.play.table(viewer),
        "hands": position.play.hands(),
    }
