"""Keeps each thread's long-lived database connection usable, by replacing one that has died."""

import logging
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection, reset_queries

from config.base.logs import first_line

logger = logging.getLogger(__name__)
T = TypeVar("T")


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


def in_background(work: Callable[[], T]) -> T | None:
    """Run work that will be retried later. If it fails, log the error and return None."""
    try:
        with usable_connection():
            return work()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database is unavailable: %s", first_line(error))
    except Exception:
        logger.exception("Background work failed")
    return None


def _closed_by_server() -> bool:
    """Detect a connection that PostgreSQL has closed, without a round trip.

    An idle connection's socket becomes readable only when the server ends it.
    """
    if connection.vendor != "postgresql" or connection.connection is None:
        return False
    if connection.connection.closed:
        return True
    if not hasattr(select, "poll"):  # Windows
        return not connection.is_usable()
    poll = select.poll()
    poll.register(connection.connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))
