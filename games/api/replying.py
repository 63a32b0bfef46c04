"""Replies with a Match, now or once there is something to tell."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from pydantic_core import to_json
from rest_framework.request import Request
from rest_framework.response import Response

from community.api.authentication import caller, token_of
from community.models import Player
from community.services import tokens
from config.base import holds
from config.base.language import language_of
from config.base.levels import level_of
from config.base.pagination import PageQuery, paginate
from config.base.problems import NOT_AUTHENTICATED
from config.base.text import Language
from games.api.presenting import present, present_all
from games.api.requests import AfterAndWait
from games.engine.events import Event
from games.models import Match
from games.services import access, presence, unreadable
from games.services.changes import must_wait, topic

_JSON = "application/json"


class Reader(NamedTuple):
    """Who a reply is for. A held request keeps this, and never the match."""

    token_id: UUID
    player: Player
    language: Language
    level: int

    @classmethod
    def of(cls, request: Request, wait: float = 0) -> "Reader":
        """Call it before acting: a request that may not be held is refused here."""
        if wait:
            holds.reserve(request, caller(request).id)
        return cls(token_of(request).id, caller(request), language_of(request), level_of(request))

    @classmethod
    def by_token(cls, token_id: UUID, language: Language, level: int) -> "Reader":
        player = tokens.owner(token_id)
        if player is None:
            raise NOT_AUTHENTICATED()
        return cls(token_id, player, language, level)

    def again(self) -> "Reader":
        """A device that was signed out while it waited must be told nothing more."""
        return self.by_token(self.token_id, self.language, self.level)

    def find(self, match_id: UUID, *, listening: bool = False) -> Match:
        """`listening` says that the request is a stream or a long poll."""
        match = access.find(match_id, self.player.id, self.level)
        return presence.heard_from(match, self.player.id, listening=listening)

    def page(self, request: Request, query: PageQuery, rows: QuerySet[Match]) -> Response:
        presented = partial(present_all, viewer=self.player, language=self.language)
        return Response(paginate(request, query, rows, presented, keep=unreadable.can_read))

    def json(self, match: Match, events: Sequence[Event]) -> bytes:
        return to_json(present(match, self.player, self.language, events))

    def reply(self, match: Match, after: int | None) -> HttpResponse:
        return HttpResponse(self.json(match, events_of(match, after)), content_type=_JSON)

    def reply_to_post(self, match: Match, query: AfterAndWait) -> HttpResponse:
        match = presence.heard_from(match, self.player.id, listening=bool(query.wait))
        events = match.events_after(query.after)
        return self.reply_at_own_decision(match, events, query.after, query.wait)

    def reply_at_own_decision(
        self, match: Match, events: Sequence[Event], after: int, wait: float
    ) -> HttpResponse:
        player_id, seat = self.player.id, match.seat_of(self.player.id)
        body = self.json(match, events)
        if not wait or not must_wait(match, seat):
            return HttpResponse(body, content_type=_JSON)
        read = self._rereader(match.id, after, lambda m: not must_wait(m, m.seat_of(player_id)))
        hold = holds.Hold(topic(match.id, seat), read, wait, presence.close_watch_seconds(match))
        return holds.HeldResponse(body, hold, content_type=_JSON)

    def reply_at_next_event(self, match: Match, after: int | None, wait: float) -> HttpResponse:
        seen = match.version if after is None else after

        def has_news(match: Match) -> bool:
            return match.version > seen

        if not wait or has_news(match):
            return self.reply(match, after)
        read = self._rereader(match.id, after, has_news)
        hold = holds.Hold(topic(match.id), read, wait, presence.close_watch_seconds(match))
        return holds.HeldResponse(self.json(match, ()), hold, content_type=_JSON)

    def _rereader(
        self, match_id: UUID, after: int | None, ready: Callable[[Match], bool]
    ) -> Callable[[], holds.Chunk]:
        def read() -> holds.Chunk:
            reader = self.again()
            match = reader.find(match_id)
            return holds.Chunk(reader.json(match, events_of(match, after)), ready(match))

        return read


def events_of(match: Match, after: int | None) -> list[Event]:
    return [] if after is None else match.events_after(after)
