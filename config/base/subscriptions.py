"""One Redis connection on the event loop, subscribed to the topics that this process waits on."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from uuid import uuid4

from redis.asyncio.client import PubSub

from config.base import redis

logger = logging.getLogger(__name__)

PING_SECONDS = 2
RECONNECT_SECONDS = 0.5
# A topic is kept for a while after its last request, because the same client usually comes back.
LINGER_SECONDS = 30


class Subscriptions:
    """`hear` is called with each topic that is woken. `is_wanted` says whether anyone listens."""

    def __init__(
        self, prefix: str, hear: Callable[[str], None], is_wanted: Callable[[str], bool]
    ) -> None:
        self._prefix, self._hear, self._is_wanted = prefix, hear, is_wanted
        # Sent with each message, so that this process can ignore its own when Redis echoes them.
        self.name = uuid4().hex[:12].encode()
        # When each topic was last asked for.
        self._topics: dict[str, float] = {}
        # The topics whose subscription must be brought in line with `_topics`.
        self._changed: set[str] = set()
        # The topics that are being subscribed to again after a lost connection.
        self._resubscribing: set[str] = set()
        self._to_send = asyncio.Event()
        self._heard_at = 0.0

    def add(self, topic: str) -> None:
        if topic not in self._topics:
            self._change(topic)
        self._topics[topic] = monotonic()

    async def keep_receiving(self) -> None:
        while True:
            try:
                async with redis.async_client() as client, client.pubsub() as connection:
                    await self._use(connection)
            except* redis.FAILURES:
                pass
            except* Exception:
                logger.exception("Receiving wake-ups failed")
            self._drop_unused()
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _use(self, connection: PubSub) -> None:
        """Run until the connection fails."""
        # A channel that nobody writes to keeps the connection in subscribing mode.
        async with asyncio.timeout(PING_SECONDS):
            await connection.subscribe(self._prefix)
        self._changed, self._resubscribing = set(self._topics), set(self._topics)
        self._to_send.set()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._receive(connection))
            tasks.create_task(self._send_changes(connection))
            tasks.create_task(self._keep_checking(connection))

    async def _receive(self, connection: PubSub) -> None:
        async for message in connection.listen():
            self._heard_at = monotonic()
            topic = (message["channel"] or b"").decode().removeprefix(self._prefix)
            if message["type"] == "subscribe":
                self._begin(topic)
            elif message["type"] == "message":
                self._deliver(topic, message["data"])

    def _begin(self, topic: str) -> None:
        if topic in self._resubscribing:
            # Waking them all would swamp the process. The gateway's poll finds those that changed.
            self._resubscribing.remove(topic)
        else:
            # Something may have changed before the subscription began.
            self._hear(topic)

    def _deliver(self, topic: str, sender: bytes) -> None:
        if sender == self.name:
            return
        self._hear(topic)
        if not self._is_wanted(topic):
            # Another process has taken over this client, so further messages would be wasted.
            self._drop(topic)

    async def _send_changes(self, connection: PubSub) -> None:
        while await self._to_send.wait():
            self._to_send.clear()
            changed, self._changed = self._changed, set()
            added = changed & self._topics.keys()
            if added:
                await connection.subscribe(*(self._prefix + topic for topic in added))
            if dropped := changed - added:
                await connection.unsubscribe(*(self._prefix + topic for topic in dropped))

    async def _keep_checking(self, connection: PubSub) -> None:
        while True:
            pinged_at = monotonic()
            await connection.ping()
            await asyncio.sleep(PING_SECONDS)
            if self._heard_at < pinged_at:
                raise TimeoutError("Redis does not answer")
            self._drop_unused()

    def _drop_unused(self) -> None:
        long_ago = monotonic() - LINGER_SECONDS
        for topic, asked_at in list(self._topics.items()):
            if asked_at < long_ago and not self._is_wanted(topic):
                self._drop(topic)

    def _drop(self, topic: str) -> None:
        if self._topics.pop(topic, None) is not None:
            self._change(topic)

    def _change(self, topic: str) -> None:
        self._changed.add(topic)
        self._to_send.set()
