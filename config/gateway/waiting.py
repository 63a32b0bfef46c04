"""Long polls, `?wait=` and streams: each sleeps until the reader has something for it to send."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from config.base.holds import HeldResponse
from config.gateway.exchange import Exchange
from config.gateway.reading import BatchReader, Waiter

# When a request's time is up, its last reading may take this long.
LONGEST_LAST_READING = 3


async def hold(exchange: Exchange, response: HeldResponse, reader: BatchReader, mark: int) -> None:
    with reader.waiting(response.hold, mark) as waiter:
        if (seconds := response.hold.seconds) is None:
            await _unless_disconnected(exchange, _stream(exchange, response, waiter))
        else:
            await _unless_disconnected(exchange, _reply_later(exchange, response, waiter, seconds))


async def _reply_later(
    exchange: Exchange, response: HeldResponse, waiter: Waiter, seconds: float
) -> None:
    """Wait, then send the latest reply that was read.

    If no reading succeeds, the view's own reply is sent, since its action is already committed.
    """
    loop = asyncio.get_running_loop()
    until = loop.time() + seconds
    # The last reading keeps the reply's clock times true.
    time_is_up = loop.call_at(until, waiter.wake_for_the_last_time)
    with suppress(TimeoutError):
        try:
            async with asyncio.timeout_at(until + LONGEST_LAST_READING):
                await _keep_latest(response, waiter)
        finally:
            time_is_up.cancel()
    await exchange.reply(response)


async def _keep_latest(response: HeldResponse, waiter: Waiter) -> None:
    while True:
        chunk = await waiter.next_chunk()
        if chunk.body:
            response.content = chunk.body
        if chunk.status:
            response.status_code = chunk.status
        if chunk.final:
            return


async def _stream(exchange: Exchange, response: HeldResponse, waiter: Waiter) -> None:
    await exchange.start(response)
    await exchange.write(response.content)
    response.content = b""
    while not (chunk := await waiter.next_chunk()).final:
        if chunk.body:
            await exchange.write(chunk.body)
    await exchange.write(chunk.body, last=True)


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
