"""Lets a view keep its request open, for a long poll or a stream, without occupying a thread.

The view returns a `HeldResponse`. The gateway then sleeps until the hold's topic is woken (see
`wakeups`), and asks the hold's class for a newer reply.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from threading import Lock
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request

from config.base import metrics, open_files
from config.base.problems import TOO_MANY_CONNECTIONS

MOST_HELD = 20
_OWNER = "tefuda.held_by"
_held: Counter[Hashable] = Counter()
_lock = Lock()
metrics.gauge("tefuda_held_connections", lambda: sum(list(_held.values())))


class Chunk(NamedTuple):
    """A whole reply, or the next part of a stream. An empty body leaves things as they were."""

    body: bytes
    final: bool
    # These replace the status and headers of the view's own reply. None removes a header.
    status: int | None = None
    headers: Mapping[str, str | None] = {}


# Ends a held request with nothing more. The client's next request will be told why.
END = Chunk(b"", final=True)


class Hold(ABC):
    """What a request waits for. The class methods run in a reader thread, for many at a time."""

    topic: str
    # How long to hold the request before sending the latest chunk. None makes it a stream, which
    # sends every chunk.
    seconds: float | None
    # What a stream sends now and then, to show that it is alive.
    heartbeat = b""

    @classmethod
    @abstractmethod
    def read_all(cls, holds: Sequence[Self]) -> Sequence[Chunk]:
        """A chunk for each. It is called after a wake-up, and when a request's time is up."""

    @classmethod
    def behind(cls, holds: Sequence[Self]) -> Sequence[Self]:
        """Those that must be read though nothing woke them. It is called every second."""
        return holds

    def after_failure(self) -> Chunk:
        """A stream outlasts an outage, because EventSource gives up if reconnecting gets a 503."""
        return Chunk(b"", final=self.seconds is not None)

    def chunk_from(self, news: object) -> Chunk | None:
        """The chunk, if a wake-up's news is enough. It runs on the event loop: no queries."""
        return None

    def renewed(self, after: int) -> "Renewal | None":
        """The hold for the same request with another `after`, if that can do without the view."""
        return None


class Renewal(NamedTuple):
    hold: Hold
    player_id: UUID
    # Whether the client stands just where the earlier hold's last reading left it.
    is_up_to_date: bool


class HeldResponse(HttpResponse):
    """`body` is sent if no reading succeeds. A function draws it only then, on the event loop."""

    def __init__(self, body: bytes | Callable[[], bytes], hold: Hold, **options: Any) -> None:
        super().__init__(b"" if callable(body) else body, **options)
        self.hold = hold
        self.draw_body = body if callable(body) else None


class AnsweredPoll(HttpResponse):
    """A long poll that had news at once. The next one can still start from its hold."""

    def __init__(self, body: bytes, hold: Hold, **options: Any) -> None:
        super().__init__(body, **options)
        self.hold = hold


def reserve(request: HttpRequest | Request, player: Hashable) -> None:
    """Count this request against the player's limit of held requests, or refuse it.

    Call this before changing anything, because a refused request must have no effect.
    """
    with _lock:
        if _held[player] >= MOST_HELD:
            raise TOO_MANY_CONNECTIONS(retry_after=1)
        open_files.refuse_if_full(_held.total(), acting=request.method == "POST")
        _held[player] += 1
    request.META[_OWNER] = player


def release(request: HttpRequest) -> None:
    if (player := request.META.pop(_OWNER, None)) is not None:
        with _lock:
            _held[player] -= 1
            if not _held[player]:
                del _held[player]
