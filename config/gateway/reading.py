"""Reads for held requests, in batches, so that those that wait for one change share its cost."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from random import uniform
from time import monotonic
from typing import TypeVar

from config.base import database
from config.base.holds import END, Chunk, Hold
from config.base.wakeups import hub

T = TypeVar("T")

# Held requests have threads of their own, so that they and new requests can't starve each other.
THREADS = 2
LARGEST_BATCH = 500
POLL_SECONDS = 1.0
# When a request's time is up, it waits this long for its last reading.
LONGEST_LAST_READING = 3
# With the jitter and the poll's interval, a stream is silent for 15 seconds at most.
HEARTBEAT_SECONDS = 13.0


class Waiter:
    """One held request's turn-taking with the reader: it is read only once it wants a chunk."""

    def __init__(self, hold: Hold, mark: int, queue: Callable[["Waiter"], None]) -> None:
        self.hold = hold
        # The hub's mark from just before the latest reading.
        self.mark = mark
        self.heartbeat_at = 0.0
        self._queue = queue
        self._woken = self._queued = self._ended = self._time_is_up = False
        self._wanted: asyncio.Future[Chunk] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def next_chunk(self) -> asyncio.Future[Chunk]:
        wanted = self._wanted = asyncio.get_running_loop().create_future()
        # The jitter spreads out clients that connected together.
        self.heartbeat_at = monotonic() + HEARTBEAT_SECONDS * uniform(0.7, 1)
        if self._ended:
            self.deliver(END)
        self._queue_if_due()
        return wanted

    @property
    def is_idle(self) -> bool:
        return self._wanted is not None and not self._queued

    def wake(self) -> None:
        self._woken = True
        self._queue_if_due()

    def end_after(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._read_one_last_time)

    def end(self) -> None:
        self._ended = True
        if self._timer:
            self._timer.cancel()
        self.deliver(END)

    def start_reading(self) -> None:
        """This reading covers every wake-up so far. A later one needs another."""
        self._woken, self.mark = False, hub.mark()
        self._ended |= self._time_is_up

    def deliver(self, chunk: Chunk) -> None:
        wanted, self._wanted, self._queued = self._wanted, None, False
        if wanted is not None and not wanted.done():
            wanted.set_result(chunk)

    def _read_one_last_time(self) -> None:
        """A reply tells the server's time, so it must be fresh even if nothing has happened."""
        self._time_is_up = True
        self._timer = asyncio.get_running_loop().call_later(LONGEST_LAST_READING, self.end)
        self.wake()

    def _queue_if_due(self) -> None:
        if self._woken and self.is_idle:
            self._queued = True
            self._queue(self)


class BatchReader:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="reader")
        self._waiters: set[Waiter] = set()
        # Those to read next, in order of arrival.
        self._due: dict[Waiter, None] = {}
        self._batches: set[asyncio.Task[None]] = set()
        self._batch_is_starting = False
        self._closing = False

    @contextmanager
    def waiting(self, hold: Hold, mark: int) -> Iterator[Waiter]:
        waiter = Waiter(hold, mark, self._queue)
        self._waiters.add(waiter)
        hub.listen(hold.topic, waiter.wake, since=mark)
        if self._closing:
            waiter.end()
        try:
            yield waiter
        finally:
            waiter.end()
            hub.stop_listening(hold.topic, waiter.wake)
            self._waiters.discard(waiter)
            self._due.pop(waiter, None)

    def end_all(self) -> None:
        self._closing = True
        for waiter in self._waiters:
            waiter.end()

    async def keep_polling(self) -> None:
        """Make up for lost wake-ups, and keep silent streams alive."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            now = monotonic()
            idle = {waiter.hold: waiter for waiter in self._waiters if waiter.is_idle}
            for hold, waiter in idle.items():
                if hold.heartbeat and waiter.heartbeat_at <= now:
                    waiter.deliver(Chunk(hold.heartbeat, final=False))
            for kind, holds in _by_class(idle).items():
                for hold in await self._in_thread(partial(kind.behind, holds)) or ():
                    idle[hold].wake()

    def _queue(self, waiter: Waiter) -> None:
        self._due[waiter] = None
        if len(self._batches) < THREADS and not self._batch_is_starting:
            # The task starts a moment later, so it finds all whom the same change woke.
            self._batch_is_starting = True
            self._batches.add(asyncio.create_task(self._read_all_due()))

    async def _read_all_due(self) -> None:
        self._batch_is_starting = False
        try:
            while batch := list(islice(self._due, LARGEST_BATCH)):
                await self._read(batch)
        finally:
            self._batches.discard(asyncio.current_task())

    async def _read(self, batch: Sequence[Waiter]) -> None:
        waiters = {waiter.hold: waiter for waiter in batch}
        for waiter in batch:
            del self._due[waiter]
            waiter.start_reading()
        for kind, holds in _by_class(waiters).items():
            chunks = await self._in_thread(partial(kind.read_all, holds))
            for hold, chunk in zip(holds, chunks or map(_after_failure, holds), strict=True):
                waiters[hold].deliver(chunk)

    def _in_thread(self, read: Callable[[], T]) -> asyncio.Future[T | None]:
        """The result is None if it failed."""
        return asyncio.wrap_future(self._pool.submit(database.in_background, read))


def _after_failure(hold: Hold) -> Chunk:
    """A stream outlasts an outage, because EventSource gives up if its reconnection gets a 503."""
    return Chunk(b"", final=hold.seconds is not None)


def _by_class(holds: Iterable[Hold]) -> dict[type[Hold], list[Hold]]:
    classes = defaultdict(list)
    for hold in holds:
        classes[type(hold)].append(hold)
    return classes
