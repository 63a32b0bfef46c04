from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from community.api.authentication import caller
from config.base.idempotency import Key
from config.base.language import language_of
from config.base.operations import operation
from config.base.pagination import paginate
from config.base.problems import NOT_FOUND, TOO_MANY_CONNECTIONS
from config.base.rate_limits import RateLimit
from config.base.views import ApiView
from games.api import requests, shapes
from games.api.presenting import present_all
from games.api.replying import Reader
from games.services import access, creating, play, problems, records, seating, sweeper

NEW_MATCHES = RateLimit("new-matches", "300/10 minutes")


def admit_new_match(reader: Reader) -> None:
    NEW_MATCHES.hit(reader.player.id)
    sweeper.refuse_if_behind()


class Matches(ApiView):
    @operation(
        "createMatch",
        "Start a match",
        "Matches",
        {201: shapes.Match},
        body=requests.NewMatch,
        query=requests.AfterAndWait,
        idempotent=True,
        errors=[problems.TOO_MANY_MATCHES, TOO_MANY_CONNECTIONS],
        examples={
            "Sevens": {"game": "sevens"},
            "Dobon": {"game": "dobon", "rounds": 1},
            "Your own rules": {
                "game": "sevens",
                "players": 3,
                "cpu_level": "strong",
                "preset": "joker",
                "rules": {"pass_limit": "5"},
            },
            "Practice": {"game": "sevens", "seed": "lesson 1"},
        },
    )
    def post(
        self,
        request: Request,
        body: requests.AnyNewMatch,
        query: requests.AfterAndWait,
        key: Key | None,
    ) -> HttpResponse:
        """You get seat 0, and CPUs the seats that are not for humans. Only `game` is required."""
        settings, reader = body.settings(), Reader.of(request, query.wait)
        admit_new_match(reader)
        match = creating.create(reader.player.id, settings, key)
        response = reader.reply_to_post(match, query)
        response.status_code = 201
        response["Location"] = f"{request.path}/{match.id}"
        return response

    @operation(
        "listMatches",
        "List your matches",
        "Matches",
        {200: shapes.MatchPage},
        query=requests.MatchFilter,
    )
    def get(self, request: Request, query: requests.MatchFilter) -> Response:
        """Newest first, without events. Ask for `status=playing` to offer a resume (続きから)."""
        player, language = caller(request), language_of(request)
        rows = access.matches_of(player.id)
        rows = rows.filter(status__in=query.status) if query.status else rows
        rows = rows.filter(game=query.game) if query.game else rows
        return Response(paginate(request, query, rows, lambda m: present_all(m, player, language)))


class OneMatch(ApiView):
    @operation(
        "getMatch",
        "Read a match, or wait for its next event",
        "Matches",
        {200: shapes.Match},
        query=requests.Poll,
        errors=[NOT_FOUND, TOO_MANY_CONNECTIONS],
    )
    def get(self, request: Request, id: UUID, query: requests.Poll) -> HttpResponse:
        """With `after` and `wait` this is a long poll. A wait that runs out is still a 200."""
        reader = Reader.of(request, query.wait)
        match = access.find(id, reader.player.id)
        return reader.reply_at_next_event(match, query.after, query.wait)


class Actions(ApiView):
    @operation(
        "act",
        "Make a move",
        "Matches",
        {200: shapes.Match},
        body=requests.ActionRequest,
        query=requests.Wait,
        errors=[
            NOT_FOUND,
            problems.MATCH_NOT_PLAYING,
            problems.STALE_VERSION,
            problems.NOT_YOUR_TURN,
            problems.ILLEGAL_ACTION,
            TOO_MANY_CONNECTIONS,
        ],
        examples={
            "Sevens: play": {"version": 9, "action": {"type": "play", "card": "6S"}},
            "Sevens: pass": {"version": 9, "action": {"type": "pass"}},
            "Dobon: an 8": {"version": 5, "action": {"type": "play", "cards": ["8H"], "suit": "S"}},
            "Dobon: draw": {"version": 5, "action": {"type": "draw"}},
        },
    )
    def post(
        self, request: Request, id: UUID, body: requests.ActionRequest, query: requests.Wait
    ) -> HttpResponse:
        """The move is stored before the reply, which has the events after `version`.

        Sending the same action and version again is safe: it is a 200, and nothing new happens.
        """
        reader = Reader.of(request, query.wait)
        match, events = play.act(id, reader.player.id, body.version, body.action)
        return reader.reply_at_own_decision(match, events, body.version, query.wait)


class Leave(ApiView):
    @operation(
        "leaveMatch",
        "Leave a match",
        "Matches",
        {200: shapes.Match},
        query=requests.After,
        errors=[NOT_FOUND],
    )
    def post(self, request: Request, id: UUID, query: requests.After) -> HttpResponse:
        """A CPU takes your seat, and you may still watch. With no human left, it is abandoned."""
        reader = Reader.of(request)
        return reader.reply(seating.leave(id, reader.player.id), query.after)


class MatchRecord(ApiView):
    @operation(
        "getRecord",
        "Get the record of a match that is over",
        "Matches",
        {200: shapes.Record},
        errors=[NOT_FOUND, problems.MATCH_NOT_OVER],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The seed and every action. `tefuda verify` replays it with no server."""
        return Response(records.record(access.find(id, caller(request).id)))
