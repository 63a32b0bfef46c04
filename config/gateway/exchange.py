"""One request and its reply, on the event loop."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator, MutableMapping
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http.response import HttpResponse

from config.base import levels, problems
from config.gateway import cors

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# A client gets this long to send its body, and to take each part of a reply.
PATIENCE_SECONDS = 30
_REQUEST_ID = re.compile(rb"[\w-]{8,64}")
_REWRITTEN = (b"content-length", b"content-type")


class ClientGone(Exception):
    pass


class Exchange:
    def __init__(self, scope: Message, receive: Receive, send: Send) -> None:
        self.scope = scope
        self._receive = receive
        self._send = send
        self.is_gone = False
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.for_api: bool = scope["path"].startswith("/api/")
        given_id = self.headers.get(b"x-request-id", b"")
        self.id = given_id.decode() if _REQUEST_ID.fullmatch(given_id) else secrets.token_hex(8)

    async def read_body(self, limit: int) -> bytes:
        length = int(self.headers.get(b"content-length", 0))
        if length > limit:
            raise problems.TOO_LARGE()
        if not length and b"transfer-encoding" not in self.headers:
            return b""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._body(limit)
        except TimeoutError:
            # A slow body usually means a bad network, so the reply tells the client to retry.
            raise problems.UNAVAILABLE(retry_after=1) from None

    async def _body(self, limit: int) -> bytes:
        body = bytearray()
        while True:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise ClientGone
            body += message.get("body", b"")
            if len(body) > limit:
                raise problems.TOO_LARGE()
            if not message.get("more_body"):
                return bytes(body)

    def request(self, body: bytes = b"") -> ASGIRequest:
        headers = [each for each in self.scope["headers"] if each[0] not in _REWRITTEN]
        # A chunked body has no Content-Length, and without one Django would treat it as empty.
        headers.append((b"content-length", b"%d" % len(body)))
        # The charset is dropped: the API is always UTF-8, and Django raises on some charsets.
        media_type, *parameters = self.headers.get(b"content-type", b"").split(b";")
        boundary = [each for each in parameters if each.strip().lower().startswith(b"boundary=")]
        headers.append((b"content-type", b";".join([media_type, *boundary])))
        query = self.scope["query_string"].decode(errors="replace")
        scope = {**self.scope, "headers": headers, "query_string": query}
        return ASGIRequest(scope, BytesIO(body))

    @contextmanager
    def on_disconnect(self, react: Callable[[], object]) -> Iterator[None]:
        async def watch() -> None:
            while (await self._receive())["type"] != "http.disconnect":
                pass
            self.is_gone = True
            react()

        watching = asyncio.create_task(watch())
        try:
            yield
        finally:
            watching.cancel()

    async def reply(self, response: HttpResponse) -> None:
        content = response.content
        if response.status_code in (204, 304):
            del response["Content-Type"]
        else:
            response["Content-Length"] = len(content)
        await self.start(response)
        # A reply's only part is buffered at once, so it needs no timeout.
        await self.write(content, last=True)

    async def start(self, response: HttpResponse) -> None:
        headers = list(self._headers_of(response))
        start = {"type": "http.response.start", "status": response.status_code, "headers": headers}
        await self._send(start)

    async def write(self, body: bytes, *, last: bool = False) -> None:
        await self._send({"type": "http.response.body", "body": body, "more_body": not last})

    async def write_in_time(self, body: bytes, *, last: bool = False) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.write(body, last=last)

    def _headers_of(self, response: HttpResponse) -> Iterable[tuple[bytes, bytes]]:
        yield b"X-Request-ID", self.id.encode()
        if self.for_api:
            # Replies contain hands and tokens, so they must not be cached.
            response.setdefault("Cache-Control", "no-store")
            response.setdefault("X-Content-Type-Options", "nosniff")
            yield b"Vary", levels.HEADER.encode()
            yield from cors.headers(self.headers.get(b"origin"))
        for name, value in response.items():
            yield name.encode("ascii"), value.encode("latin-1")
        for cookie in response.cookies.values():
            yield b"Set-Cookie", cookie.OutputString().encode("ascii")
