"""Database connections stay open for the life of a thread. This replaces one that has died."""

import select
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, reset_queries


@contextmanager
def usable_connection() -> Iterator[None]:
    if _closed_by_server():
        connection.close()
    try:
        yield
    finally:
        if connection.errors_occurred:
            connection.close_if_unusable_or_obsolete()
        reset_queries()


def _closed_by_server() -> bool:
    """An idle connection has something to read only if it was ended. This costs no round trip."""
    if connection.vendor != "postgresql" or connection.connection is None:
        return False
    if connection.connection.closed:
        return True
    if not hasattr(select, "poll"):  # Windows
        return not connection.is_usable()
    poll = select.poll()
    poll.register(connection.connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))
