"""Tables with other people: finding one, starting it, coming back to it and playing again."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from config.base.idempotency import Key
from config.base.levels import level_of
from config.base.operations import operation
from config.base.problems import TOO_MANY_CONNECTIONS, ProblemKind
from config.base.views import ApiView
from games.api import examples, requests, shapes
from games.api.matches import NEW_MATCHES
from games.api.replying import Reader
from games.api.requests import AfterAndWait
from games.services import lobby, problems, quick_matches, rematches, seating, sweeper, unseating

NO_SEAT = (*problems.NOT_ADMITTED, problems.MATCH_FULL, problems.TOO_MANY_MATCHES)


class Removal(BaseModel):
    """Whom the host asks to leave."""

    seat: int = Field(ge=0, le=100)
    player: UUID | None = Field(
        None, description="The `player` that you saw in that seat. Nobody else is then removed."
    )


def at_table(id: str, summary: str, errors: Sequence[ProblemKind], **more: Any) -> operation:
    """A POST that answers with a Match, and may be held until the caller must decide."""
    errors = [*errors, TOO_MANY_CONNECTIONS]
    replies = {200: shapes.Match}
    return operation(id, summary, "Tables", replies, query=AfterAndWait, errors=errors, **more)


class Lobby(ApiView):
    @operation(
        "listLobby",
        "List public matches",
        "Tables",
        {200: shapes.MatchPage},
        query=requests.LobbyFilter,
        errors=problems.NOT_ADMITTED,
    )
    def get(self, request: Request, query: requests.LobbyFilter) -> Response:
        """Those waiting for players or, with `status=playing`, those that you can watch."""
        reader = Reader.of(request)
        rows = lobby.public_matches(query.status, reader.player, reader.level)
        rows = requests.of_game(rows, query.game, reader.level)
        return reader.page(request, query, rows)


class Join(ApiView):
    @at_table("joinMatch", "Join a public match", NO_SEAT)
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """Take the next open seat. The last human to join starts the match."""
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(lobby.join(id, reader.player.id, reader.level), query)


class Quick(ApiView):
    @at_table(
        "quickMatch",
        "Play whoever is waiting",
        [*problems.NOT_ADMITTED, problems.TOO_MANY_MATCHES],
        body=requests.QuickMatch,
        idempotent=True,
        limits=[NEW_MATCHES],
        examples=examples.QUICK_MATCHES,
    )
    def post(
        self, request: Request, body: requests.AnyQuickMatch, query: AfterAndWait, key: Key | None
    ) -> HttpResponse:
        """Join a waiting quick match, or open one. After 20 seconds, CPUs fill the open seats."""
        wish = body.chosen(level_of(request))
        reader = Reader.of(request, query.wait)
        sweeper.refuse_if_behind()
        match = quick_matches.join(reader.player.id, wish, key, reader.level)
        return reader.reply_to_post(match, query)


class Start(ApiView):
    @at_table(
        "startMatch",
        "Start now",
        [*problems.NOT_ADMITTED, problems.NOT_HOST, problems.MATCH_NOT_PLAYING],
    )
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """For the host. CPUs fill the open seats."""
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(lobby.start(id, reader.player.id, reader.level), query)


class Remove(ApiView):
    @operation(
        "removePlayer",
        "Free a seat",
        "Tables",
        {200: shapes.Match},
        body=Removal,
        query=requests.After,
        errors=[*problems.NOT_ADMITTED, problems.NOT_HOST, problems.MATCH_NOT_WAITING],
        examples={"The second seat": {"seat": 1}},
    )
    def post(
        self, request: Request, id: UUID, body: Removal, query: requests.After
    ) -> HttpResponse:
        """For the host of a waiting table. That player can't come back to it, or watch it.

        The others see `seat_left`. Send `player` too: without it, the same seat within 10 seconds
        is taken for a double tap, and changes nothing.
        """
        reader = Reader.of(request)
        match = unseating.remove(id, reader.player.id, reader.level, body.seat, body.player)
        return reader.reply(match, query.after)


class Resume(ApiView):
    @at_table(
        "resumeMatch", "Come back after being away", [*problems.NOT_ADMITTED, problems.NOT_SEATED]
    )
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """Take your seat back from the CPU. Making a move does this too."""
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(seating.resume(id, reader.player.id, reader.level), query)


class Rematch(ApiView):
    @at_table(
        "rematch",
        "Play again",
        [*NO_SEAT, problems.NOT_SEATED, problems.MATCH_NOT_OVER],
        limits=[NEW_MATCHES],
    )
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """The reply is a match that you can play: the same settings, and a new deal.

        It starts when everyone who stayed to the end has asked, or when its host starts it. After
        a quick match, it also starts by itself in 20 seconds. If the others have already started
        without you, you get another.
        """
        reader = Reader.of(request, query.wait)
        sweeper.refuse_if_behind()
        return reader.reply_to_post(rematches.rematch(id, reader.player.id, reader.level), query)
