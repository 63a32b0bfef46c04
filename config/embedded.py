"""The Celery workers and the sweeper as threads of the web process, for running without Redis."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from celery import Celery
from celery.worker import WorkController, state

from games.services import sweeper


@contextmanager
def background_work() -> Iterator[None]:
    # With the default 5 ms, a thinking CPU would delay every request by several of them.
    sys.setswitchinterval(0.0005)
    stop = Event()
    threads = [
        # One for each queue, so that a move never waits its turn behind a review.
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
        # Whatever is cut off here is rolled back, and swept up after the next start.
        for thread in threads:
            thread.join(timeout=0.2)


def _worker(queue: str) -> WorkController:
    # Which queues to read is kept on the app, so each worker has an app of its own.
    app = Celery(queue, set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.conf.imports = ["games.tasks"]
    worker: WorkController = WorkController(
        app=app,
        queues=[queue],
        pool_cls="solo",
        concurrency=1,
        # A solo worker takes one task at a time anyway, and a limit makes it stall for acks.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    return worker
