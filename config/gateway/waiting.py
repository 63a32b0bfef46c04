"""Long polls, `?wait=` and streams: one loop that sleeps until a wake-up and then reads again."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Coroutine
from contextlib import aclosing
from time import monotonic
from typing import Any

from django.db import DatabaseError, InterfaceError
from django.http import HttpResponse

from config.base.holds import Chunk, Hold
from config.base.problems import Problem
from config.base.wakeups import hub
from config.gateway.exchange import Exchange
from config.gateway.handler import Handler

logger = logging.getLogger(__name__)
CLOSE_WATCH_PAUSE_SECONDS = 2


class Waiting:
    def __init__(self, handler: Handler) -> None:
        self._handler = handler
        self.closing = False

    async def hold(self, exchange: Exchange, response: HttpResponse, hold: Hold, mark: int) -> None:
        answer = self._stream if hold.seconds is None else self._reply_later
        await _unless_disconnected(exchange, answer(exchange, response, hold, mark))

    async def _reply_later(
        self, exchange: Exchange, response: HttpResponse, hold: Hold, mark: int
    ) -> None:
        """Wait, then send the latest reply that was read.

        If no read succeeds, the view's own reply is sent, since its action is already committed.
        """
        async with aclosing(self._chunks(hold, mark)) as chunks:
            async for chunk in chunks:
                response.content = chunk.body
        await exchange.reply(response)

    async def _stream(
        self, exchange: Exchange, response: HttpResponse, hold: Hold, mark: int
    ) -> None:
        await exchange.start(response)
        await exchange.write(response.content)
        response.content = b""
        async with aclosing(self._chunks(hold, mark)) as chunks:
            async for chunk in chunks:
                await exchange.write(chunk.body)
        await exchange.write(b"", last=True)

    async def _chunks(self, hold: Hold, mark: int) -> AsyncGenerator[Chunk, None]:
        until = monotonic() + (float("inf") if hold.seconds is None else hold.seconds)
        watched_until = monotonic() + hold.close_watch_seconds
        while not self.closing and (left := until - monotonic()) > 0:
            pause = min(left, CLOSE_WATCH_PAUSE_SECONDS) if monotonic() < watched_until else left
            await hub.wait(hold.topic, since=mark, seconds=pause)
            if self.closing:
                return
            mark = hub.mark()
            try:
                chunk = await self._handler.read_again(hold.read)
            except (Problem, DatabaseError, InterfaceError, TimeoutError):
                return  # The client's next request will get the error, if it persists.
            except Exception:
                logger.exception("A held request could not be read again")
                return
            yield chunk
            if chunk.final:
                return


async def _unless_disconnected(exchange: Exchange, work: Coroutine[Any, Any, None]) -> None:
    working = asyncio.create_task(work)
    watching = asyncio.create_task(exchange.disconnected())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            working.result()
    finally:
        working.cancel()
        watching.cancel()
