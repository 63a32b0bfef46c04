"""The ASGI application: reads a whole request, lets Django answer it, and holds it if asked to."""

import asyncio
from contextlib import suppress
from functools import cached_property
from time import monotonic
from typing import Any

from django.conf import settings
from django.http import JsonResponse

from config.base import holds, logs, wakeups
from config.base.problems import Problem
from config.gateway import cors, waiting
from config.gateway.exchange import ClientGone, Exchange, Message, Receive, Send
from config.gateway.handler import Handler
from config.gateway.reading import BatchReader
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
                    await self._ask_django(exchange)
                except Problem as problem:
                    await exchange.reply(turn_away(exchange.request(), problem))

    async def _ask_django(self, exchange: Exchange) -> None:
        body = await exchange.read_body(API_BODY_LIMIT if exchange.for_api else CONSOLE_BODY_LIMIT)
        request = exchange.request(body)
        # The mark is taken before the view runs, so that a held request can't miss a change made
        # between the view's read and the start of the wait.
        mark, started = wakeups.hub.mark(), monotonic()
        try:
            response = await self._handler.respond(request)
            report(request, response.status_code, started)
            if isinstance(response, holds.HeldResponse) and request.method != "HEAD":
                await waiting.hold(exchange, response, self._reader, mark)
            else:
                await exchange.reply(response)
        finally:
            holds.release(request)
