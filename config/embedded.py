"""Runs the Celery workers and the sweeper as threads of the web process, when there is no Redis."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from celery import Celery
from celery.worker import WorkController, state

from games.services import sweeper


@contextmanager
def background_work() -> Iterator[None]:
    # At Python's default of 5 ms, a CPU player's search would hold the GIL long enough to delay
    # every request by several such intervals.
    sys.setswitchinterval(0.0005)
    stop = Event()
    threads = [
        # Each queue has its own worker, so that a move never waits behind a review.
        Thread(target=_worker("moves").start, name="moves", daemon=True),
        Thread(target=_worker("reviews").start, name="reviews", daemon=True),
        Thread(target=sweeper.run, args=(stop,), name="sweeper", daemon=True),
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        state.should_stop = 0  # type: ignore[assignment]  # Celery's own flag: an exit code.
        # Work that is cut off here is rolled back, and the sweeper redoes it after the next start.
        for thread in threads:
            thread.join(timeout=0.2)


def _worker(queue: str) -> WorkController:
    # Celery stores the queues to read on the app, so each worker needs its own app.
    app = Celery(queue, set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.conf.imports = ["games.tasks"]
    worker: WorkController = WorkController(
        app=app,
        queues=[queue],
        pool_cls="solo",
        concurrency=1,
        # 0 turns off the prefetch limit. A solo worker runs one task at a time anyway, and a limit
        # makes it stall while it waits for acknowledgements.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    return worker
