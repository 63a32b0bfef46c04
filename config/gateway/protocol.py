"""Uvicorn's HTTP protocol, made to ignore upgrade offers and to limit a request's headers."""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.gateway import exchange

LARGEST_HEAD = 64 * 1024


class _Parser(httptools.HttpRequestParser):
    """Keeps the bytes that follow an upgrade offer, which Uvicorn would drop."""

    after_offer: bytes | None = None

    def __init__(self, protocol: HttpToolsProtocol) -> None:
        super().__init__(protocol)
        # As in Uvicorn's own parser, tolerate extra bytes after a `Connection: close` request.
        self.set_dangerous_leniencies(lenient_data_after_close=True)

    def sees_offer(self) -> bool:
        # httptools counts CONNECT as an upgrade too, but that has no Upgrade header to remove.
        return self.should_upgrade() and self.get_method() != b"CONNECT"

    def feed_data(self, data: bytes) -> None:  # type: ignore[override]
        try:
            super().feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            if not self.sees_offer():
                raise
            self.after_offer = data[upgrade.args[0] :]


class NoUpgradeProtocol(HttpToolsProtocol):
    """Serves a request that has an `Upgrade` header as if it had none.

    Java's HttpClient and `curl --http2` offer HTTP/2 in this way on http://. httptools assumes that
    the offer is accepted and skips the body, so the request is parsed again without that header.
    """

    parser: _Parser

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.parser = _Parser(self)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self.parser.after_offer is not None:
            again = self._head_without_offer() + self.parser.after_offer
            self.parser = _Parser(self)
            super().data_received(again)

    def on_headers_complete(self) -> None:
        if not self.parser.sees_offer():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.sees_offer():
            super().on_message_complete()

    def _head_without_offer(self) -> bytes:
        version = self.parser.get_http_version().encode()
        start = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        headers = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([start, *headers, b"", b""])


class LimitedProtocol(NoUpgradeProtocol):
    """Closes a connection whose request headers are too large, or too slow to arrive.

    The same clock runs on whatever arrives after a reply, such as the rest of a refused body.
    """

    # How many bytes of headers have arrived so far, or None once the headers are complete.
    _head_bytes: int | None = 0
    _too_slow: asyncio.TimerHandle | None = None
    answered_at = 0.0

    def is_idle(self) -> bool:
        """Whether the last request has been answered, and the next has not begun."""
        return self._head_bytes is None and self.cycle is not None and self.cycle.response_complete

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.transport.is_closing():
            return
        if self.is_idle():
            # Uvicorn stops its keep-alive timer at any byte, and restarts it only after a reply.
            self._start_clock()
        elif self._head_bytes is not None:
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

    def on_response_complete(self) -> None:
        self.answered_at = self.loop.time()
        super().on_response_complete()

    def _start_clock(self) -> None:
        if self._too_slow is None:
            self._too_slow = self.loop.call_later(exchange.PATIENCE_SECONDS, self.transport.close)

    def _stop_clock(self) -> None:
        if self._too_slow is not None:
            self._too_slow.cancel()
            self._too_slow = None
