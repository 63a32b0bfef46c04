"""Runs the Celery workers and the sweeper as threads of the web process, when there is no Redis."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from celery import Celery
from celery.worker import WorkController, state
from django.conf import settings

from community.services import second_readings
from games.services import sweeper


@contextmanager
def background_work() -> Iterator[None]:
    # At Python's default of 5 ms, a CPU player's search would hold the GIL long enough to delay
    # every request by several such intervals.
    sys.setswitchinterval(0.0005)
    stop = Event()
    # Each queue has its own worker, so that a move never waits behind a review.
    queues = ["moves", "reviews", *([second_readings.QUEUE] if settings.ENCODER else [])]
    threads = [
        *(Thread(target=_worker(queue).start, name=queue, daemon=True) for queue in queues),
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
    app.conf.imports = ["games.tasks", "community.tasks"]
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
