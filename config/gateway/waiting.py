"""Long polls, `?wait=` and streams: each sleeps until the reader has something for it to send."""

import asyncio
from random import uniform
from time import monotonic

from config.base.holds import Chunk, HeldResponse
from config.gateway.exchange import Exchange
from config.gateway.reading import BatchReader, Waiter

# The API promises that a stream is silent for 15 seconds at most.
HEARTBEAT_SECONDS = 14.0


async def stream(
    exchange: Exchange, response: HeldResponse, reader: BatchReader, mark: int
) -> None:
    with reader.waiting(response, mark) as waiter:
        sending = asyncio.create_task(_send_chunks(exchange, response, waiter))
        try:
            with exchange.on_disconnect(sending.cancel):
                await asyncio.wait([sending])
        finally:
            sending.cancel()
        if not sending.cancelled():
            sending.result()


async def update(exchange: Exchange, response: HeldResponse, reader: BatchReader, mark: int) -> int:
    """Wait, and put the latest reading into the response. Returns the mark of that reading.

    If no reading succeeds, the view's own reply stands, since its action is already committed.
    """
    with reader.waiting(response, mark) as waiter, exchange.on_disconnect(waiter.end):
        await _keep_latest(response, waiter)
    if response.draw_body and not response.content:
        response.content = response.draw_body()
    return waiter.mark


async def _keep_latest(response: HeldResponse, waiter: Waiter) -> None:
    while True:
        chunk = await waiter.next_chunk()
        if chunk.body:
            response.content = chunk.body
        if chunk.status:
            response.status_code = chunk.status
        for name, value in chunk.headers.items():
            if value is None:
                del response[name]
            else:
                response[name] = value
        if chunk.final:
            return


async def _send_chunks(exchange: Exchange, response: HeldResponse, waiter: Waiter) -> None:
    await exchange.start(response)
    await exchange.write(response.content)
    response.content = b""
    while not (chunk := await _next_part(waiter)).final:
        await exchange.write(chunk.body)
    await exchange.write(chunk.body, last=True)


async def _next_part(waiter: Waiter) -> Chunk:
    """The next chunk that has something to say, or a heartbeat however slow the readings are."""
    # The jitter spreads out clients that connected together.
    until = monotonic() + HEARTBEAT_SECONDS * uniform(0.7, 1)
    while await waiter.is_ready_within(until - monotonic()):
        chunk = await waiter.next_chunk()
        if chunk.body or chunk.final:
            return chunk
    return Chunk(waiter.hold.heartbeat, final=False)
