"""Uvicorn, set up for the gateway."""

import asyncio
import socket
from typing import cast

import uvicorn
from django.conf import settings

from config.gateway.accepting import Acceptor
from config.gateway.app import Gateway
from config.gateway.exchange import PATIENCE_SECONDS
from config.gateway.protocol import LimitedProtocol


class Server(uvicorn.Server):
    def __init__(self) -> None:
        self.gateway = Gateway()
        config = uvicorn.Config(
            self.gateway,
            interface="asgi3",
            http=LimitedProtocol,
            ws="none",
            log_config=None,
            # Uvicorn's access log would show stream tickets.
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn gets no socket, because it can't stop accepting when open files run short.
        await super().startup([])
        connected = cast(set[LimitedProtocol], self.server_state.connections)
        acceptor = Acceptor(self._new_protocol, connected)
        self._accepting = [asyncio.create_task(acceptor.run(each)) for each in sockets or []]

    def _new_protocol(self) -> LimitedProtocol:
        return LimitedProtocol(self.config, self.server_state, self.lifespan.state)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        # Uvicorn waits for open requests, so the held ones are answered first.
        self.gateway.release_held_requests()
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # Accepted connections inherit TCP_NODELAY. Without it, a reply's body can wait 40 ms after its
    # headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # This drops a client that has vanished or stopped reading. An ordinary close would wait for
        # it to take the unsent data.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, PATIENCE_SECONDS * 1000)
    return listener
