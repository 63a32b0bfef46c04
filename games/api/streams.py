"""Server-Sent Events: a Match on every change."""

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
from config.base.holds import Chunk
from config.base.language import language_of
from config.base.operations import operation
from config.base.problems import NOT_AUTHENTICATED, TOO_MANY_CONNECTIONS
from config.base.validation import validate
from config.base.views import ApiView
from games.api.following import Follower
from games.api.presenting import Presenter
from games.api.replying import Reader
from games.api.requests import Version
from games.api.shapes import about
from games.models import Match
from games.services import presence, problems

_SSE = "text/event-stream"
_RETRY = b"retry: 1000\n\n"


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
        errors=problems.NOT_ADMITTED,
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
        errors=[*problems.NOT_ADMITTED, TOO_MANY_CONNECTIONS],
    )
    def get(self, request: Request, id: UUID, query: StreamQuery) -> HttpResponse:
        """Each message's `data` is a Match with the events since the last, and `id` its version.

        It needs a token or a ticket. A comment comes at least every 15 seconds. The stream ends
        with the match, and a client that has seen the end gets 204, which stops `EventSource`.
        """
        reader = _reader(request, id, query.ticket)
        after = _resume_from(request, query)
        found = reader.snapshot(id, after, listening=True)
        match = found.match
        feed = _Feed(reader.audience, match, after)
        if query.ticket:
            # A ticket is for EventSource, which reconnects by itself when a stream ends.
            feed.renew_at = timezone.now() + timedelta(seconds=presence.STREAM_RENEWAL_SECONDS)
        if match.over and feed.has_seen(match):
            return HttpResponse(status=204)
        first = _RETRY + feed.message(Presenter(found))
        if match.over:
            return HttpResponse(first, content_type=_SSE)
        holds.reserve(request, reader.player.id)
        unbuffered = {"X-Accel-Buffering": "no"}
        return holds.HeldResponse(first, feed, content_type=_SSE, headers=unbuffered)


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


class _Feed(Follower):
    seconds = None
    heartbeat = b": heartbeat\n\n"
    renew_at: datetime | None = None

    def has_seen(self, match: Match) -> bool:
        return self.after is not None and self.after >= match.version

    def is_leaving(self, match: Match) -> bool:
        aged = self.renew_at is not None and self.renew_at <= timezone.now()
        return aged and presence.wants_streams_renewed(match)

    def chunk(self, presenter: Presenter) -> Chunk:
        match = presenter.snapshot.match
        return Chunk(self.message(presenter), final=match.over or self.is_leaving(match))

    def message(self, presenter: Presenter) -> bytes:
        match = presenter.snapshot.match
        if self.has_seen(match):
            return self.heartbeat
        data = self.json(presenter)
        self.after = match.version
        return b"id: %d\ndata: %s\n\n" % (match.version, data)
