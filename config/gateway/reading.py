"""Reads for held requests, in batches, so that those that wait for one change share its cost."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TypeVar

from config.base import database
from config.base.holds import END, Chunk, HeldResponse, Hold
from config.base.wakeups import hub

T = TypeVar("T")

# Held requests have threads of their own, so that they and new requests can't starve each other.
THREADS = 2
LARGEST_BATCH = 500
POLL_SECONDS = 1.0
# When a request's time is up, it waits this long for its last reading.
LONGEST_LAST_READING = 3


class Waiter:
    """One held request's turn-taking with the reader: it is read only once it wants a chunk."""

    def __init__(
        self, hold: Hold, mark: int, has_reply: bool, queue: Callable[["Waiter"], None]
    ) -> None:
        self.hold = hold
        # The hub's mark from just before the latest reading.
        self.mark = mark
        self._has_reply = has_reply
        self._queue = queue
        self._woken = self._queued = self._ended = self._time_is_up = False
        # It is set while news can stand for every wake-up that is still to be read.
        self._news: object = None
        self._wanted: asyncio.Future[Chunk] | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def next_chunk(self) -> Chunk:
        wanted = self._wanted = asyncio.get_running_loop().create_future()
        if self._ended:
            self.deliver(END)
        self._queue_if_due()
        chunk: Chunk = await wanted
        self._wanted = None
        return chunk

    @property
    def is_idle(self) -> bool:
        return self._wanted is not None and not self._wanted.done() and not self._queued

    def wake(self, news: object = None) -> None:
        # An earlier wake-up that had no news may stand for a later change than this news does.
        self._news = news if self._news or not self._woken else None
        self._woken = True
        self._queue_if_due()

    def end_after(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._read_one_last_time)

    def cut_short(self) -> None:
        """End the wait, with one more reading if there would otherwise be nothing to send."""
        if self._has_reply:
            self.end()
        else:
            self._read_one_last_time()

    def end(self) -> None:
        self._ended = True
        if self._timer:
            self._timer.cancel()
        self.deliver(END)

    def start_reading(self) -> None:
        """This reading covers every wake-up so far. A later one needs another."""
        self._woken, self._news, self.mark = False, None, hub.mark()
        self._ended |= self._time_is_up

    def deliver(self, chunk: Chunk) -> None:
        self._queued = False
        if self._wanted is not None and not self._wanted.done():
            self._wanted.set_result(chunk)

    def _read_one_last_time(self) -> None:
        """A reply tells the server's time, so it must be fresh even if nothing has happened."""
        self._time_is_up = True
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(LONGEST_LAST_READING, self.end)
        self.wake()

    def _queue_if_due(self) -> None:
        if not (self._woken and self.is_idle):
            return
        if self._news and (chunk := self.hold.chunk_from(self._news)):
            self.start_reading()
            self.deliver(chunk)
        else:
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
    def waiting(self, response: HeldResponse, mark: int) -> Iterator[Waiter]:
        hold = response.hold
        waiter = Waiter(hold, mark, bool(response.content or response.draw_body), self._queue)
        if hold.seconds is not None:
            waiter.end_after(hold.seconds)
        self._waiters.add(waiter)
        hub.listen(hold.topic, waiter.wake, since=mark)
        if self._closing:
            waiter.cut_short()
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
            waiter.cut_short()

    async def keep_polling(self) -> None:
        """Make up for lost wake-ups."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            idle = {waiter.hold: waiter for waiter in self._waiters if waiter.is_idle}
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
            for hold, chunk in zip(holds, chunks or map(kind.after_failure, holds), strict=True):
                waiters[hold].deliver(chunk)

    def _in_thread(self, read: Callable[[], T]) -> asyncio.Future[T | None]:
        """The result is None if it failed."""
        return asyncio.wrap_future(self._pool.submit(database.in_background, read))


def _by_class(holds: Iterable[Hold]) -> dict[type[Hold], list[Hold]]:
    classes = defaultdict(list)
    for hold in holds:
        classes[type(hold)].append(hold)
    return classes
