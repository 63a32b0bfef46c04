"""Signs messages and posts them to one receiver, by the Standard Webhooks specification.

It uses h11 and not a whole HTTP client, since it must connect to the very address that it checked,
keep one deadline however slowly an answer drips in, and never read much of one.
"""

import asyncio
import hmac
import socket
import ssl
import time
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit

import h11
from django.utils import timezone

from community.models import Delivery
from community.services.studio import addresses

Fault = Delivery.Fault

SECRET_PREFIX = "whsec_"
TIMEOUT_SECONDS = 15.0
AT_ONCE = 4
# After this long a batch begins no more messages, so a slow receiver can't outlast its lease.
BEGIN_WITHIN_SECONDS = 2.0
_CONNECT_SECONDS = 5
_MOST_BYTES_READ = 32 * 1024
# An answer's body means nothing. It is read only so that the receiver sees no broken connection.
_BODY_SECONDS = 1


class Message(NamedTuple):
    id: str
    body: bytes


class Attempt(NamedTuple):
    message_id: str
    ended_at: datetime
    status: int | None = None
    fault: str = ""


class Receiver(NamedTuple):
    url: str
    secrets: Sequence[str]
    allow_private: bool


def send_all(receiver: Receiver, messages: Sequence[Message]) -> list[Attempt]:
    """A message that there was no time to begin has no attempt."""
    try:
        found = _resolve(receiver.url)
    except (OSError, UnicodeError):
        return _all_fail(messages, Fault.UNKNOWN_HOST)
    if not (receiver.allow_private or all(map(addresses.is_public, found))):
        return _all_fail(messages, Fault.PRIVATE)
    return asyncio.run(_Batch(receiver, found).send(messages))


def signature(secret: str, message: Message, timestamp: int) -> str:
    key = b64decode(secret.removeprefix(SECRET_PREFIX))
    signed = f"{message.id}.{timestamp}.".encode() + message.body
    return "v1," + b64encode(hmac.digest(key, signed, "sha256")).decode()


def _resolve(url: str) -> list[str]:
    found = socket.getaddrinfo(urlsplit(url).hostname, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def _all_fail(messages: Sequence[Message], fault: str) -> list[Attempt]:
    now = timezone.now()
    return [Attempt(message.id, now, fault=fault) for message in messages]


class _Batch:
    def __init__(self, receiver: Receiver, found: Sequence[str]) -> None:
        self._url, self._secrets, self._addresses = urlsplit(receiver.url), receiver.secrets, found
        self._attempts: list[Attempt] = []
        self._begin_by = time.monotonic() + BEGIN_WITHIN_SECONDS

    async def send(self, messages: Sequence[Message]) -> list[Attempt]:
        waiting = iter(messages)
        await asyncio.gather(*(self._keep_sending(waiting) for _ in range(AT_ONCE)))
        return self._attempts

    async def _keep_sending(self, waiting: Iterator[Message]) -> None:
        for message in waiting:
            status, fault = await self._try(message)
            self._attempts.append(Attempt(message.id, timezone.now(), status, fault))
            if status == 410:
                self._begin_by = 0
            if time.monotonic() > self._begin_by:
                return

    async def _try(self, message: Message) -> tuple[int | None, str]:
        writer = None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reader, writer = await self._connect()
                http = h11.Connection(h11.CLIENT)
                parts = self._head(message), h11.Data(message.body), h11.EndOfMessage()
                writer.write(b"".join(http.send(part) or b"" for part in parts))
                answer = _Answer(http, reader)
                status = await answer.status()
            await answer.skip_body()
            return status, ""
        except TimeoutError:
            return None, Fault.TIMEOUT
        except ssl.SSLError:
            return None, Fault.TLS
        except (OSError, h11.ProtocolError):
            return None, Fault.BAD_ANSWER if writer else Fault.NO_CONNECTION
        finally:
            if writer:
                writer.transport.abort()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        *earlier, last = self._addresses
        for address in earlier:
            with suppress(OSError):
                return await asyncio.wait_for(self._open(address), _CONNECT_SECONDS)
        return await self._open(last)

    async def _open(self, address: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        url = self._url
        if url.scheme == "http":
            return await asyncio.open_connection(address, url.port or 80)
        return await asyncio.open_connection(
            address, url.port or 443, ssl=_tls(), server_hostname=url.hostname
        )

    def _head(self, message: Message) -> h11.Request:
        url, now = self._url, int(time.time())
        headers = {
            "Host": url.netloc,
            "User-Agent": "Tefuda",
            "Connection": "close",
            "Content-Type": "application/json",
            "Content-Length": str(len(message.body)),
            "webhook-id": message.id,
            "webhook-timestamp": str(now),
            "webhook-signature": " ".join(signature(each, message, now) for each in self._secrets),
        }
        target = (url.path or "/") + (f"?{url.query}" if url.query else "")
        return h11.Request(method="POST", target=target, headers=list(headers.items()))


class _Answer:
    def __init__(self, http: h11.Connection, reader: asyncio.StreamReader) -> None:
        self._http, self._reader, self._bytes_left = http, reader, _MOST_BYTES_READ

    async def status(self) -> int:
        while not isinstance(part := await self._next_part(), h11.Response):
            pass
        return part.status_code

    async def skip_body(self) -> None:
        with suppress(OSError, h11.ProtocolError):
            async with asyncio.timeout(_BODY_SECONDS):
                while isinstance(await self._next_part(), h11.Data):
                    pass

    async def _next_part(self) -> object:
        while (part := self._http.next_event()) is h11.NEED_DATA:
            if not self._bytes_left:
                raise ConnectionError("The answer is too long")
            received = await self._reader.read(self._bytes_left)
            self._bytes_left -= len(received)
            self._http.receive_data(received)
        return part


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
