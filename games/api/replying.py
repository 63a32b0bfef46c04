"""Replies with a Match, now or once there is something to tell."""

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
from config.base.pagination import PageQuery, Shortlist, paginate
from config.base.problems import NOT_AUTHENTICATED
from config.base.text import Language
from games.api.following import Audience, UntilNextEvent, UntilOwnDecision
from games.api.presenting import Presenter, present, present_all, presenter_of
from games.api.requests import AfterAndWait
from games.models import Match
from games.models.snapshots import Snapshot
from games.services import access, clocks, presence, unreadable
from games.services.changes import must_wait

_JSON = "application/json"


class Reader(NamedTuple):
    """Who a reply is for."""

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

    @property
    def audience(self) -> Audience:
        return Audience(self.token_id, self.player.id, self.language, self.level)

    def find(self, match_id: UUID) -> Match:
        match = access.find(match_id, self.player.id, self.level)
        return presence.heard_from(match, self.player.id)

    def snapshot(self, match_id: UUID, after: int | None, *, listening: bool) -> Snapshot:
        """`listening` says that the request is a stream or a long poll."""
        found = access.snapshot(match_id, self.player.id, self.level, after)
        if presence.heard_from(found.match, self.player.id, listening=listening) is found.match:
            return found
        # The player was marked as away, and coming back has changed the match.
        return access.snapshot(match_id, self.player.id, self.level, after)

    def page(
        self, request: Request, query: PageQuery, rows: QuerySet[Match] | Shortlist[Match]
    ) -> Response:
        presented = partial(present_all, viewer=self.player, language=self.language)
        return Response(paginate(request, query, rows, presented, keep=unreadable.can_read))

    def reply(self, match: Match, after: int | None) -> HttpResponse:
        return HttpResponse(self._json(match, after), content_type=_JSON)

    def reply_to_post(self, match: Match, query: AfterAndWait) -> HttpResponse:
        match = presence.heard_from(match, self.player.id, listening=bool(query.wait))
        body = self._json(match, query.after)
        if not self._must_wait(match, query.wait):
            return HttpResponse(body, content_type=_JSON)
        hold = UntilOwnDecision(self.audience, match, query.after, query.wait)
        return holds.HeldResponse(body, hold, content_type=_JSON)

    def reply_to_action(self, found: Snapshot, after: int, wait: float) -> HttpResponse:
        draw = partial(presenter_of(found).json, self.player.id, self.language, after)
        if not self._must_wait(found.match, wait):
            return HttpResponse(draw(), content_type=_JSON)
        hold = UntilOwnDecision(self.audience, found.match, after, wait)
        # A CPU answers at once and replaces this reply. A longer wait shouldn't keep the snapshot.
        body = draw if clocks.cpu_is_next(found.match) else draw()
        return holds.HeldResponse(body, hold, content_type=_JSON)

    def reply_at_next_event(self, found: Snapshot, after: int | None, wait: float) -> HttpResponse:
        body = Presenter(found).json(self.player.id, self.language, after)
        if not wait:
            return HttpResponse(body, content_type=_JSON)
        hold = UntilNextEvent(self.audience, found.match, after, wait)
        if after is not None and found.match.version > after:
            return holds.AnsweredPoll(body, hold, content_type=_JSON)
        return holds.HeldResponse(body, hold, content_type=_JSON)

    def _json(self, match: Match, after: int | None) -> bytes:
        events = [] if after is None else match.events_after(after)
        return to_json(present(match, self.player, self.language, events))

    def _must_wait(self, match: Match, wait: float) -> bool:
        return bool(wait) and must_wait(match, match.seat_of(self.player.id))
