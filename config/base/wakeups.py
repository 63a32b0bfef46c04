"""Publish/subscribe for held requests: wakes those that wait on a topic, such as one match.

Requests in this process are woken directly, and those in other processes through Redis. A wake-up
carries no data and may be lost, so a waiting request also polls now and then.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import uniform
from threading import Event, Thread
from time import monotonic
from uuid import uuid4

from django.conf import settings

from config.base import redis

REREAD_SECONDS = 15
REREAD_SECONDS_WITHOUT_REDIS = 1
_TOPICS_REMEMBERED = 10_000
_PING_SECONDS = 1.0


class Hub:
    """This process's waiting requests. It runs on the event loop.

    Other threads may call only `wake` and `distrust`.
    """

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        # Sent with each message, so that this process can ignore its own when Redis echoes them.
        self.name = uuid4().hex[:12]
        self._waiters: dict[str, set[asyncio.Future[None]]] = {}
        self._count = 0
        self._last_woken: OrderedDict[str, int] = OrderedDict()
        self._forgotten_up_to = 0
        self._distrust_until = 0.0

    def mark(self) -> int:
        """A position in the sequence of wake-ups, to pass to `wait` as `since`."""
        return self._count

    async def wait(self, topic: str, *, since: int, seconds: float) -> None:
        """Sleep until the topic is woken after the mark `since`, or it is time to read again."""
        if self._last_woken.get(topic, self._forgotten_up_to) > since:
            return
        trusted = monotonic() > self._distrust_until
        reread = REREAD_SECONDS if trusted else REREAD_SECONDS_WITHOUT_REDIS
        woken: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiters.setdefault(topic, set()).add(woken)
        try:
            # The jitter spreads out clients that connected together.
            await asyncio.wait((woken,), timeout=min(seconds, reread * uniform(0.7, 1)))
        finally:
            self._waiters[topic].discard(woken)
            if not self._waiters[topic]:
                del self._waiters[topic]

    def wake(self, topics: Sequence[str]) -> None:
        if loop := self.loop:
            loop.call_soon_threadsafe(self._wake, topics)

    def distrust(self) -> None:
        """Poll more often for a while, because wake-ups through Redis may be getting lost.

        This lasts long enough for every sender to have tried Redis again.
        """
        was_trusted = monotonic() > self._distrust_until
        self._distrust_until = monotonic() + 2 * redis.SKIP_SECONDS
        if was_trusted and (loop := self.loop):
            loop.call_soon_threadsafe(self.wake_everyone)

    def wake_everyone(self) -> None:
        self._wake(list(self._waiters))

    def _wake(self, topics: Sequence[str]) -> None:
        self._count += 1
        for topic in topics:
            self._last_woken[topic] = self._count
            self._last_woken.move_to_end(topic)
            for woken in self._waiters.get(topic, ()):
                if not woken.done():
                    woken.set_result(None)
        while len(self._last_woken) > _TOPICS_REMEMBERED:
            self._forgotten_up_to = self._last_woken.popitem(last=False)[1]


hub = Hub()


def publish(topics: Sequence[str]) -> None:
    hub.wake(topics)
    if settings.REDIS_URL:
        sender = hub.name if hub.loop else "-"
        redis.attempt(lambda: redis.client().publish(_channel(), " ".join([sender, *topics])))


@contextmanager
def listening() -> Iterator[None]:
    """Deliver wake-ups to the running event loop."""
    hub.loop = asyncio.get_running_loop()
    stop = Event()
    if settings.REDIS_URL:
        Thread(target=_keep_listening, args=(stop,), name="wakeups", daemon=True).start()
    try:
        yield
    finally:
        stop.set()
        hub.loop = None


def _channel() -> str:
    return f"{settings.REDIS_PREFIX}wakeups"


def _keep_listening(stop: Event) -> None:
    while not stop.is_set():
        try:
            _listen(stop)
        except redis.FAILURES:
            hub.distrust()
            stop.wait(0.5)


def _listen(stop: Event) -> None:
    with redis.client().pubsub() as subscription:
        subscription.subscribe(_channel())
        pinged = False
        while not stop.is_set():
            message = subscription.get_message(timeout=_PING_SECONDS)
            if message is None and pinged:
                raise TimeoutError("Redis does not answer")
            pinged = message is None
            if pinged:
                subscription.ping()
            elif message["type"] == "subscribe":
                hub.distrust()  # Something may have changed while nobody listened.
            elif message["type"] == "message":
                sender, *topics = message["data"].decode().split()
                if sender != hub.name:
                    hub.wake(topics)
