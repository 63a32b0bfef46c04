from functools import partial
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from community.api.token_checking import TokenCheckingView
from config.base.idempotency import Key
from config.base.levels import as_query, level_of
from config.base.operations import operation
from config.base.problems import NOT_FOUND, TOO_MANY_CONNECTIONS
from config.base.rate_limits import RateLimit
from config.base.views import ApiView
from games.api import examples, requests, shapes
from games.api.replying import Reader
from games.services import creating, listing, play, problems, seating, sweeper

NEW_MATCHES = RateLimit("new-matches", "300/10 minutes")


class Matches(ApiView):
    @operation(
        "createMatch",
        "Start a match",
        "Matches",
        {201: shapes.Match},
        body=requests.NewMatch,
        query=requests.AfterAndWait,
        idempotent=True,
        errors=[*problems.NOT_ADMITTED, problems.TOO_MANY_MATCHES, TOO_MANY_CONNECTIONS],
        limits=[NEW_MATCHES],
        examples=examples.NEW_MATCHES,
    )
    def post(
        self,
        request: Request,
        body: requests.AnyNewMatch,
        query: requests.AfterAndWait,
        key: Key | None,
    ) -> HttpResponse:
        """You get seat 0, and CPUs the seats that are not for humans. Only `game` is required."""
        settings, reader = body.settings(level_of(request)), Reader.of(request, query.wait)
        sweeper.refuse_if_behind()
        match = creating.create(reader.player.id, settings, key, reader.level)
        response = reader.reply_to_post(match, query)
        response.status_code = 201
        level = urlencode(as_query(request))
        response["Location"] = f"{request.path}/{match.id}?{level}".removesuffix("?")
        return response

    @operation(
        "listMatches",
        "List your matches",
        "Matches",
        {200: shapes.MatchPage},
        query=requests.MatchFilter,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, query: requests.MatchFilter) -> Response:
        """Whole matches without events, newest first. `/players/me/matches` is much lighter."""
        reader = Reader.of(request)
        rows = partial(listing.matches_of, query.wanted(reader.player.id, reader.level))
        return reader.page(request, query, rows)


class OneMatch(ApiView):
    @operation(
        "getMatch",
        "Read a match, or wait for its next event",
        "Matches",
        {200: shapes.Match},
        query=requests.Poll,
        errors=[*problems.NOT_ADMITTED, TOO_MANY_CONNECTIONS],
    )
    def get(self, request: Request, id: UUID, query: requests.Poll) -> HttpResponse:
        """With `after` and `wait` this is a long poll. A wait that runs out is still a 200."""
        reader = Reader.of(request, query.wait)
        found = reader.snapshot(id, query.after, listening=bool(query.wait))
        return reader.reply_at_next_event(found, query.after, query.wait)


class Actions(TokenCheckingView):
    @operation(
        "act",
        "Make a move",
        "Matches",
        {200: shapes.Match},
        body=requests.ActionRequest,
        query=requests.Wait,
        errors=[
            *problems.NOT_ADMITTED,
            problems.MATCH_NOT_PLAYING,
            problems.STALE_VERSION,
            problems.NOT_YOUR_TURN,
            problems.ILLEGAL_ACTION,
            TOO_MANY_CONNECTIONS,
        ],
        examples=examples.ACTIONS,
    )
    def post(
        self, request: Request, id: UUID, body: requests.ActionRequest, query: requests.Wait
    ) -> HttpResponse:
        """The move is stored before the reply, which has the events after `version`.

        Sending the same action and version again is safe: it is a 200, and nothing new happens.
        """
        reader = Reader.of(request, query.wait)
        who = reader.token_id, reader.player.id
        found = play.act(play.Move(id, *who, body.version, body.action, reader.level))
        return reader.reply_to_action(found, body.version, query.wait)


class Leave(ApiView):
    @operation(
        "leaveMatch",
        "Leave a match",
        "Matches",
        {200: shapes.Match},
        query=requests.Leaving,
        errors=problems.NOT_ADMITTED,
    )
    def post(self, request: Request, id: UUID, query: requests.Leaving) -> HttpResponse:
        """A CPU takes your seat, and you may still watch. With no human left, it is abandoned."""
        reader = Reader.of(request)
        match = seating.leave(id, reader.player.id, reader.level, query.only_if_waiting)
        return reader.reply(match, query.after)
