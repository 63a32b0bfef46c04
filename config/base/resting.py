"""Keeps long background jobs, such as packing and purging, from slowing play."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# SQLite has one writer at a time and no queue for it: a waiting move only tries again now and then.
_SHARE_OF_TIME_ON_SQLITE = 0.1
_SHARE_OF_TIME_ON_POSTGRESQL = 0.5
# A transaction that waited long for a lock kept nobody else waiting.
_LONGEST_REST_SECONDS = 1


@contextmanager
def then_rest() -> Iterator[None]:
    """Wrap one short transaction. The rest after it is in proportion to the time that it took."""
    started = time.monotonic()
    yield
    on_sqlite = connection.vendor == "sqlite"
    share = _SHARE_OF_TIME_ON_SQLITE if on_sqlite else _SHARE_OF_TIME_ON_POSTGRESQL
    time.sleep(min((time.monotonic() - started) * (1 / share - 1), _LONGEST_REST_SECONDS))
