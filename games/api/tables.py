"""Tables with other people: finding one, starting it, coming back to it and playing again."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from config.base.idempotency import Key
from config.base.levels import level_of
from config.base.operations import operation
from config.base.pagination import paginate
from config.base.problems import NOT_FOUND, TOO_MANY_CONNECTIONS, ProblemKind
from config.base.rate_limits import RateLimit, address_key
from config.base.text import Text
from config.base.views import ApiView
from games.api import examples, requests, shapes
from games.api.matches import admit_new_match
from games.api.replying import Reader
from games.api.requests import AfterAndWait
from games.services import lobby, problems, rematches, seating

WRONG_CODES_BY_PLAYER = RateLimit("invite-guesses", "10/10 minutes")
# Guests cost nothing to make, so the address counts too, with room for a class's typing slips.
WRONG_CODES_BY_ADDRESS = RateLimit("invite-guesses-by-address", "200/10 minutes")
_WRONG_CODE = Text(
    "There is no match with that invite code. Check it and try again.",
    "その招待コードの対戦は見つかりませんでした。コードをもう一度たしかめてください。",
)
_NO_SEAT = (NOT_FOUND, problems.MATCH_FULL, problems.TOO_MANY_MATCHES)


def _at_table(id: str, summary: str, errors: Sequence[ProblemKind], **more: Any) -> operation:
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
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, query: requests.LobbyFilter) -> Response:
        """Those waiting for players or, with `status=playing`, those that you can watch."""
        reader = Reader.of(request)
        rows = lobby.public_matches(query.status, reader.level)
        rows = requests.of_game(rows, query.game, reader.level)
        return Response(paginate(request, query, rows, reader.present_all))


class Join(ApiView):
    @_at_table("joinMatch", "Join a public match", _NO_SEAT)
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """Take the next open seat. The last human to join starts the match."""
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(lobby.join(id, reader.player.id, reader.level), query)


class JoinByCode(ApiView):
    @_at_table(
        "joinByInviteCode",
        "Join with an invite code",
        _NO_SEAT,
        body=requests.Invitation,
        examples={"As a child might type it": {"invite_code": "k7m-2xq-9fd"}},
    )
    def post(
        self, request: Request, body: requests.Invitation, query: AfterAndWait
    ) -> HttpResponse:
        """Take the next open seat. Joining twice gives the same seat."""
        reader = Reader.of(request, query.wait)
        guessers = {
            WRONG_CODES_BY_PLAYER: str(reader.player.id),
            WRONG_CODES_BY_ADDRESS: address_key(request),
        }
        for limit, who in guessers.items():
            limit.check(who)
        match = lobby.join_by_code(body.invite_code, reader.player.id, reader.level)
        if match is None:
            for limit, who in guessers.items():
                limit.hit(who)
            raise NOT_FOUND(_WRONG_CODE)
        return reader.reply_to_post(match, query)


class Quick(ApiView):
    @_at_table(
        "quickMatch",
        "Play whoever is waiting",
        [NOT_FOUND, problems.TOO_MANY_MATCHES],
        body=requests.QuickMatch,
        idempotent=True,
        examples=examples.QUICK_MATCHES,
    )
    def post(
        self, request: Request, body: requests.AnyQuickMatch, query: AfterAndWait, key: Key | None
    ) -> HttpResponse:
        """Join a waiting quick match, or open one. After 20 seconds, CPUs fill the open seats."""
        game, preset = body.chosen(level_of(request))
        reader = Reader.of(request, query.wait)
        admit_new_match(reader)
        match = lobby.quick(reader.player.id, game, preset, key, reader.level)
        return reader.reply_to_post(match, query)


class Start(ApiView):
    @_at_table(
        "startMatch", "Start now", [NOT_FOUND, problems.NOT_HOST, problems.MATCH_NOT_PLAYING]
    )
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """For the host. CPUs fill the open seats."""
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(lobby.start(id, reader.player.id, reader.level), query)


class Resume(ApiView):
    @_at_table("resumeMatch", "Come back after being away", [NOT_FOUND, problems.NOT_SEATED])
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """Take your seat back from the CPU. Making a move does this too."""
        reader = Reader.of(request, query.wait)
        return reader.reply_to_post(seating.resume(id, reader.player.id, reader.level), query)


class Rematch(ApiView):
    @_at_table("rematch", "Play again", [*_NO_SEAT, problems.NOT_SEATED, problems.MATCH_NOT_OVER])
    def post(self, request: Request, id: UUID, query: AfterAndWait) -> HttpResponse:
        """The reply is the new match: the same settings, and a new deal.

        It starts when everyone who stayed to the end has asked, or when its host starts it.
        """
        reader = Reader.of(request, query.wait)
        admit_new_match(reader)
        return reader.reply_to_post(rematches.rematch(id, reader.player.id, reader.level), query)
