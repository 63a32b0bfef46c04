"""How a view asks the gateway to keep its request open, without keeping a thread."""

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
    # Called in a Django thread after each wake-up, and now and then without one.
    read: Callable[[], Chunk]
    # How long to hold the request. None makes a stream, which sends every chunk, not just the last.
    seconds: float | None
    # For this long, `read` is called every few seconds even if nothing wakes the topic.
    brisk_seconds: float = 0


class HeldResponse(HttpResponse):
    def __init__(self, body: bytes, hold: Hold, **options: Any) -> None:
        super().__init__(body, **options)
        self.hold = hold


def reserve(request: Request, player: Hashable) -> None:
    """Take one of the player's places. Call it before acting, since a refusal changes nothing."""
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
