"""Publish/subscribe for held requests: wakes those that wait on a topic, such as one match.

Requests in this process are woken directly, and those in other processes through Redis. Each topic
is a Redis channel, so a process hears only of what it holds a request for. A wake-up may be
lost, so the gateway also polls.
"""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from time import monotonic
from typing import Protocol

from django.conf import settings

from config.base import redis
from config.base.subscriptions import Subscriptions


class News(Protocol):
    """What a change brings along, so that this process need not read it."""

    @property
    def version(self) -> int: ...


# It is given the `news` of a wake-up that was published in this process, or else None.
Listener = Callable[[object], None]

_TOPICS_REMEMBERED = 10_000
_NEWS_KEPT = 200
_LOOK_AGAIN_SECONDS = 5
_nobody_listens_until = 0.0


class Hub:
    """Who in this process waits for what. Only `wake` may be called off the event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.subscriptions: Subscriptions | None = None
        self._listeners: dict[str, set[Listener]] = {}
        self._count = 0
        self._last_woken: OrderedDict[str, int] = OrderedDict()
        self._forgotten_up_to = 0
        # A topic's latest news, and the mark of its last wake-up that had none.
        self._news: OrderedDict[str, tuple[News, int]] = OrderedDict()

    def mark(self) -> int:
        """A position in the sequence of wake-ups, to pass to `listen` as `since`."""
        return self._count

    def listen(self, topic: str, listener: Listener, *, since: int) -> None:
        """Call `listener` at each wake-up, and at once if there has been one since the mark."""
        self._listeners.setdefault(topic, set()).add(listener)
        if self.subscriptions:
            self.subscriptions.add(topic)
        if self._woken_at(topic) > since:
            # A wake-up that had no news may stand for a later change than the news does.
            news, silent_at = self._news.get(topic, (None, 0))
            listener(news if silent_at <= since else None)

    def stop_listening(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]

    def is_wanted(self, topic: str) -> bool:
        return topic in self._listeners

    def wake(self, topics: Sequence[str], news: News | None) -> None:
        if loop := self.loop:
            loop.call_soon_threadsafe(self._wake, topics, news)

    def hear(self, topic: str) -> None:
        self._wake([topic], None)

    def _woken_at(self, topic: str) -> int:
        return self._last_woken.get(topic, self._forgotten_up_to)

    def _keep(self, topic: str, news: News | None) -> News | None:
        """Keep the news for a long poll that is between two requests, and return it.

        News that comes after later news is of no use, so it counts as a wake-up without any.
        """
        earlier, silent_at = self._news.pop(topic, (None, self._woken_at(topic)))
        if news is None or (earlier and news.version <= earlier.version):
            return None
        self._news[topic] = news, silent_at
        if len(self._news) > _NEWS_KEPT:
            self._news.popitem(last=False)
        return news

    def _wake(self, topics: Sequence[str], news: News | None) -> None:
        self._count += 1
        for topic in topics:
            in_order = self._keep(topic, news)
            self._last_woken[topic] = self._count
            self._last_woken.move_to_end(topic)
            for listener in self._listeners.get(topic, ()):
                listener(in_order)
        while len(self._last_woken) > _TOPICS_REMEMBERED:
            self._forgotten_up_to = self._last_woken.popitem(last=False)[1]


hub = Hub()


def publish(topics: Sequence[str], news: News | None = None) -> None:
    """`news` may spare this process's held requests a reading. It never goes through Redis."""
    hub.wake(topics, news)
    if settings.REDIS_URL:
        redis.attempt(lambda: _publish(topics))


def _publish(topics: Sequence[str]) -> None:
    sender = hub.subscriptions.name if hub.subscriptions else b"-"
    prefix = _channel_prefix()
    redis.send(*(("PUBLISH", prefix + topic, sender) for topic in topics))
    _tell_first_release(topics)


def _tell_first_release(topics: Sequence[str]) -> None:
    """During an upgrade, the first release's web processes still listen on one shared channel."""
    global _nobody_listens_until
    if monotonic() >= _nobody_listens_until:
        channel = f"{settings.REDIS_PREFIX}wakeups"
        [listeners] = redis.send(("PUBLISH", channel, " ".join(["-", *topics])))
        if not listeners:
            _nobody_listens_until = monotonic() + _LOOK_AGAIN_SECONDS


def _channel_prefix() -> str:
    return f"{settings.REDIS_PREFIX}wakeups:"


@asynccontextmanager
async def listening() -> AsyncIterator[None]:
    """Deliver wake-ups to the running event loop."""
    hub.loop = asyncio.get_running_loop()
    receiving = None
    if settings.REDIS_URL:
        hub.subscriptions = Subscriptions(_channel_prefix(), hub.hear, hub.is_wanted)
        receiving = asyncio.create_task(hub.subscriptions.keep_receiving())
    try:
        yield
    finally:
        hub.loop = hub.subscriptions = None
        if receiving:
            receiving.cancel()
