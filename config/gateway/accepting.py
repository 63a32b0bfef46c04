"""Accepts connections, but never so many that the process runs out of open files.

asyncio's own server accepts until it fails, and then logs thousands of errors a second.
"""

import asyncio
import socket
from collections.abc import Callable, Collection

from config.base import open_files
from config.gateway.protocol import LimitedProtocol

_PAUSE_SECONDS = 0.01


class Acceptor:
    def __init__(
        self, new_protocol: Callable[[], LimitedProtocol], connected: Collection[LimitedProtocol]
    ) -> None:
        self._new_protocol = new_protocol
        self._connected = connected
        self._connecting: set[asyncio.Task[None]] = set()

    async def run(self, listener: socket.socket) -> None:
        """While there is no room, new clients wait in the listener's backlog."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            await self._room()
            try:
                client, _ = await loop.sock_accept(listener)
            except ConnectionError:
                continue  # The client gave up while it waited.
            except OSError:
                open_files.warn_of_shortage()
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            task = loop.create_task(self._connect(client))
            self._connecting.add(task)
            task.add_done_callback(self._connecting.discard)

    async def _connect(self, client: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._new_protocol, client)
        except OSError:
            client.close()

    async def _room(self) -> None:
        while len(self._connected) + len(self._connecting) >= open_files.most_connections():
            open_files.warn_of_shortage()
            self._close_longest_idle()
            await asyncio.sleep(_PAUSE_SECONDS)

    def _close_longest_idle(self) -> None:
        """Close the older half of the connections that are between two requests."""
        idle = [each for each in self._connected if each.is_idle()]
        idle.sort(key=lambda each: each.answered_at)
        for each in idle[: (len(idle) + 1) // 2]:
            each.shutdown()
