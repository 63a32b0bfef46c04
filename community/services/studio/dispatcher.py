"""Sends webhooks beside a process's other work, so that no receiver ever holds up a worker.

One thread does all the database's work. Each webhook's batch is sent by a thread of its own, so a
receiver that hangs delays only its own events.
"""

import time
from datetime import timedelta
from queue import SimpleQueue
from threading import Event, Lock, Thread

from django.utils import timezone

from community.services.studio import deliveries, events, feed
from community.services.studio.deliveries import Batch
from community.services.studio.sending import Attempt
from config.base import database

# A worker has this long to see to an event before the sweeper does.
GRACE = timedelta(seconds=3)


class Dispatcher:
    def __init__(self) -> None:
        self._woken = Event()
        self._sent: SimpleQueue[tuple[Batch, list[Attempt]]] = SimpleQueue()
        self._thread: Thread | None = None
        self._starting = Lock()

    def wake(self) -> None:
        """It returns at once."""
        with self._starting:
            if self._thread is None or not self._thread.is_alive():
                self._thread = Thread(target=self._run, name="dispatcher", daemon=True)
                self._thread.start()
        self._woken.set()

    def _run(self) -> None:
        while self._woken.wait():
            while self._woken.is_set():
                self._woken.clear()
                database.in_background(self._dispatch)
                time.sleep(events.CALL_EVERY_SECONDS)
            # The events of that last pause called no worker.
            database.in_background(self._dispatch)

    def _dispatch(self) -> None:
        while not self._sent.empty():
            deliveries.store(*self._sent.get())
        if feed.number_new():
            self._woken.set()
        for batch in deliveries.take_due():
            Thread(target=self._send, args=(batch,), name="webhook", daemon=True).start()

    def _send(self, batch: Batch) -> None:
        self._sent.put((batch, batch.send()))
        self._woken.set()


dispatcher = Dispatcher()


def make_up_for_lost_tasks() -> None:
    """The sweeper calls this every second. It is also what sets off a retry."""
    now = timezone.now()
    if deliveries.webhooks_with_some_due(now):
        events.call_a_worker()
        if deliveries.webhooks_with_some_due(now - GRACE):
            dispatcher.wake()
    if feed.has_unnumbered(written_by=now - GRACE):
        dispatcher.wake()
