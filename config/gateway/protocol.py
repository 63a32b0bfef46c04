"""Uvicorn's HTTP protocol, with the limits on a request's headers that it lacks."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.gateway import exchange

LARGEST_HEAD = 64 * 1024


class LimitedProtocol(HttpToolsProtocol):
    # The bytes of headers that are still coming in, or None while a request is being served.
    _head_bytes: int | None = 0
    _too_slow: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            self._start_clock()
            if self._head_bytes > LARGEST_HEAD:
                self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_clock()
        super().on_headers_complete()

    def _start_clock(self) -> None:
        if self._too_slow is None:
            self._too_slow = self.loop.call_later(exchange.PATIENCE_SECONDS, self.transport.close)

    def _stop_clock(self) -> None:
        if self._too_slow is not None:
            self._too_slow.cancel()
            self._too_slow = None
