"""Server-Sent Events: a Match on every change."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated
from urllib.parse import urlencode
from uuid import UUID

from django.core import signing
from django.http import HttpResponse
from django.utils import timezone
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from config.base import holds, levels
from config.base.language import language_of
from config.base.operations import operation
from config.base.problems import NOT_AUTHENTICATED, NOT_FOUND, TOO_MANY_CONNECTIONS
from config.base.validation import validate
from config.base.views import ApiView
from games.api.replying import Reader, events_of
from games.api.requests import Version
from games.api.shapes import about
from games.models import Match
from games.services import access, presence
from games.services.changes import topic

_SSE = "text/event-stream"
_RETRY = b"retry: 1000\n\n"
_HEARTBEAT = b": heartbeat\n\n"


class StreamQuery(BaseModel):
    after: Version | None = Field(
        None, description="Start with the events after this version. `Last-Event-ID` overrides it."
    )
    ticket: str | None = Field(None, description="Stands in for the token. It comes in `url`.")


class _Resumption(BaseModel):
    last_event_id: Version = Field(alias="Last-Event-ID")


class StreamTicket(TypedDict):
    """It reads this one match as you, for as long as your token works."""

    url: Annotated[str, about("Give it to `new EventSource()`. You may append `&after=`.")]


def _signer(match_id: UUID) -> signing.Signer:
    return signing.Signer(salt=f"stream of {match_id}", sep=".")


class Ticket(ApiView):
    @operation(
        "createStreamTicket",
        "Get a stream URL for EventSource",
        "Tables",
        {200: StreamTicket},
        errors=[NOT_FOUND],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """`EventSource` can't send headers, and a token must never go in a URL."""
        reader = Reader.of(request)
        reader.find(id)
        ticket = _signer(id).sign(reader.token_id.hex)
        query = {"ticket": ticket, "lang": reader.language, **levels.as_query(request)}
        return Response(StreamTicket(url=request.build_absolute_uri(f"stream?{urlencode(query)}")))


class Stream(ApiView):
    @operation(
        "streamMatch",
        "Follow a match live",
        "Tables",
        {200: (_SSE, str), 204: None},
        token="optional",
        query=StreamQuery,
        headers={"Last-Event-ID": "The last `id` received. `EventSource` sends it by itself."},
        errors=[NOT_FOUND, TOO_MANY_CONNECTIONS],
    )
    def get(self, request: Request, id: UUID, query: StreamQuery) -> HttpResponse:
        """Each message's `data` is a Match with the events since the last, and `id` its version.

        It needs a token or a ticket. A comment comes at least every 15 seconds. The stream ends
        with the match, and a client that has seen the end gets 204, which stops `EventSource`.
        """
        reader = _reader(request, id, query.ticket)
        feed = _Feed(reader, id, _resume_from(request, query))
        if query.ticket:
            # A ticket is for EventSource, which reconnects by itself when a stream ends.
            feed.renew_at = timezone.now() + timedelta(seconds=presence.STREAM_RENEWAL_SECONDS)
        match = reader.find(id, listening=True)
        if match.over and feed.has_seen(match):
            return HttpResponse(status=204)
        first = _RETRY + feed.message(reader, match)
        if match.over:
            return HttpResponse(first, content_type=_SSE)
        holds.reserve(request, reader.player.id)
        hold = holds.Hold(topic(id), feed.read, None, presence.close_watch_seconds(match))
        unbuffered = {"X-Accel-Buffering": "no"}
        return holds.HeldResponse(first, hold, content_type=_SSE, headers=unbuffered)


def _reader(request: Request, match_id: UUID, ticket: str | None) -> Reader:
    if request.user is not None:
        return Reader.of(request)
    try:
        token_id = UUID(_signer(match_id).unsign(ticket or ""))
    except signing.BadSignature:
        raise NOT_AUTHENTICATED() from None
    return Reader.by_token(token_id, language_of(request), levels.level_of(request))


def _resume_from(request: Request, query: StreamQuery) -> int | None:
    if header := request.META.get("HTTP_LAST_EVENT_ID"):
        return int(validate(_Resumption, {"Last-Event-ID": header}, strict=False).last_event_id)
    return query.after


@dataclass
class _Feed:
    reader: Reader
    match_id: UUID
    seen: int | None
    renew_at: datetime | None = None

    def has_seen(self, match: Match) -> bool:
        return self.seen is not None and self.seen >= match.version

    def message(self, reader: Reader, match: Match) -> bytes:
        if self.has_seen(match):
            return _HEARTBEAT
        data = reader.json(match, events_of(match, self.seen))
        self.seen = match.version
        return b"id: %d\ndata: %s\n\n" % (match.version, data)

    def read(self) -> holds.Chunk:
        reader = self.reader.again()
        match = access.find(self.match_id, reader.player.id, reader.level)
        aged = self.renew_at is not None and self.renew_at <= timezone.now()
        if aged and presence.wants_streams_renewed(match):
            return holds.Chunk(self.message(reader, match), final=True)
        match = presence.heard_from(match, reader.player.id)
        return holds.Chunk(self.message(reader, match), final=match.over)
