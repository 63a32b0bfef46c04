"""The ASGI application: reads a whole request, lets Django answer it, and holds it if asked to."""

import asyncio
from contextlib import suppress
from functools import cached_property
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse

from config.base import holds, logs, wakeups
from config.base.holds import AnsweredPoll, HeldResponse
from config.base.problems import Problem
from config.gateway import cors, waiting
from config.gateway.exchange import ClientGone, Exchange, Message, Receive, Send
from config.gateway.handler import Handler
from config.gateway.reading import BatchReader
from config.gateway.renewals import Poll, Renewals
from config.gateway.reporting import report
from config.gateway.static import DEMO_URL, with_static_files
from config.gateway.turning_away import turn_away

API_BODY_LIMIT = 64 * 1024
# The console's limit is higher because it takes uploads, and actions on hundreds of rows.
CONSOLE_BODY_LIMIT = 2 * 1024 * 1024


class Gateway:
    def __init__(self) -> None:
        self._handler = Handler()
        self._reader = BatchReader()
        self._renewals = Renewals()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif scope["path"].startswith((settings.STATIC_URL, DEMO_URL)):
            await self._static(scope, receive, send)
        else:
            await self._serve(scope, receive, send)

    def release_held_requests(self) -> None:
        self._reader.end_all()

    @cached_property
    def _static(self) -> Any:
        return with_static_files(self._serve)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        async with wakeups.listening():
            polling = asyncio.create_task(self._reader.keep_polling())
            await send({"type": "lifespan.startup.complete"})
            await receive()
            polling.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        exchange = Exchange(scope, receive, send)
        logs.request_id.set(exchange.id)
        with suppress(ClientGone, TimeoutError):
            if scope["path"] == "/healthz":
                await exchange.reply(JsonResponse({"status": "ok"}))
            elif exchange.for_api and scope["method"] == "OPTIONS":
                await exchange.reply(cors.preflight())
            else:
                try:
                    await self._answer(exchange)
                except Problem as problem:
                    await exchange.reply(turn_away(exchange.request(), problem))

    async def _answer(self, exchange: Exchange) -> None:
        body = await exchange.read_body(API_BODY_LIMIT if exchange.for_api else CONSOLE_BODY_LIMIT)
        request, poll = exchange.request(body), Poll.of(exchange)
        try:
            if poll and (renewed := self._renewals.renew(poll, request)):
                await self._answer_renewed(exchange, request, poll, *renewed)
            else:
                await self._ask_django(exchange, request, poll)
        finally:
            holds.release(request)

    async def _ask_django(
        self, exchange: Exchange, request: HttpRequest, poll: Poll | None
    ) -> None:
        # The mark is taken before the view runs, so that a held request can't miss a change made
        # between the view's read and the start of the wait.
        mark = wakeups.hub.mark()
        response, seconds = await self._handler.respond(request)
        if isinstance(response, HeldResponse) and request.method != "HEAD":
            if response.hold.seconds is None:
                report(request, response.status_code, seconds)
                await waiting.stream(exchange, response, self._reader, mark)
                return
            mark = await waiting.update(exchange, response, self._reader, mark)
        if poll and isinstance(response, HeldResponse | AnsweredPoll):
            self._renewals.remember(poll, request, response, mark)
        report(request, response.status_code, seconds)
        await exchange.reply(response)

    async def _answer_renewed(
        self, exchange: Exchange, request: HttpRequest, poll: Poll, held: HeldResponse, mark: int
    ) -> None:
        mark = await waiting.update(exchange, held, self._reader, mark)
        response: HttpResponse = held
        if held.content:
            self._renewals.remember(poll, request, held, mark)
        elif not exchange.is_gone:
            # It could not be read, and only the view can say why.
            holds.release(request)
            self._renewals.forget(poll)
            response, _ = await self._handler.respond(request)
        report(request, response.status_code, seconds=None)
        await exchange.reply(response)
