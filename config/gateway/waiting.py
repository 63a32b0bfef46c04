"""Long polls, `?wait=` and streams: each sleeps until the reader has something for it to send."""

import asyncio
from random import uniform

from config.base.holds import HeldResponse
from config.gateway.exchange import Exchange
from config.gateway.reading import BatchReader, Waiter

# The API promises that a stream is silent for 15 seconds at most.
HEARTBEAT_SECONDS = 14.0


async def stream(
    exchange: Exchange, response: HeldResponse, reader: BatchReader, mark: int
) -> None:
    with reader.waiting(response, mark) as waiter:
        await exchange.start(response)
        await exchange.write_in_time(response.content)
        response.content = b""
        sending = asyncio.create_task(_send_chunks(exchange, waiter))
        try:
            with exchange.on_disconnect(sending.cancel):
                await _send_heartbeats(exchange, waiter, until=sending)
        finally:
            sending.cancel()
        if not sending.cancelled():
            await exchange.write_in_time(sending.result(), last=True)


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


async def _send_chunks(exchange: Exchange, waiter: Waiter) -> bytes:
    """Send all but the last chunk, which is returned."""
    while not (chunk := await waiter.next_chunk()).final:
        if chunk.body:
            await exchange.write(chunk.body)
    return chunk.body


async def _send_heartbeats(exchange: Exchange, waiter: Waiter, until: asyncio.Task[bytes]) -> None:
    """They go on however slow the readings are, and time out if the client stops reading."""
    while True:
        # The jitter spreads out clients that connected together.
        done, _ = await asyncio.wait([until], timeout=HEARTBEAT_SECONDS * uniform(0.7, 1))
        if done:
            return
        await exchange.write_in_time(waiter.hold.heartbeat)
