"""Lets a view keep its request open, for a long poll or a stream, without occupying a thread.

The view returns a `HeldResponse`. The gateway then sleeps until the hold's topic is woken (see
`wakeups`), and calls the hold's `read` for a newer reply.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request

from config.base import metrics
from config.base.problems import TOO_MANY_CONNECTIONS

MOST_HELD = 20
_OWNER = "tefuda.held_by"
_held: Counter[Hashable] = Counter()
_lock = Lock()
metrics.gauge("tefuda_held_connections", lambda: sum(list(_held.values())))


class Chunk(NamedTuple):
    """A whole reply, or the next part of a stream."""

    body: bytes
    final: bool


class Hold(NamedTuple):
    topic: str
    # Called in a worker thread after each wake-up, and periodically in case one was lost.
    read: Callable[[], Chunk]
    # How long to hold the request before sending the latest chunk. None makes it a stream, which
    # sends every chunk.
    seconds: float | None
    # For this long, `read` is called every few seconds even if nothing wakes the topic.
    close_watch_seconds: float = 0


class HeldResponse(HttpResponse):
    def __init__(self, body: bytes, hold: Hold, **options: Any) -> None:
        super().__init__(body, **options)
        self.hold = hold


def reserve(request: Request, player: Hashable) -> None:
    """Count this request against the player's limit of held requests, or refuse it.

    Call this before changing anything, because a refused request must have no effect.
    """
    with _lock:
        if _held[player] >= MOST_HELD:
            raise TOO_MANY_CONNECTIONS(retry_after=1)
        _held[player] += 1
    request.META[_OWNER] = player


def release(request: HttpRequest) -> None:
    if (player := request.META.pop(_OWNER, None)) is not None:
        with _lock:
            _held[player] -= 1
            if not _held[player]:
                del _held[player]
