"""Keeps each thread's long-lived database connection usable, by replacing one that has died."""

import logging
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection, reset_queries
from psycopg import errors

from config.base.logs import first_line

logger = logging.getLogger(__name__)
T = TypeVar("T")
_PASSING_FAULTS = (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout)


@contextmanager
def usable_connection() -> Iterator[None]:
    if _closed_by_server():
        connection.close()
    watch = _FaultWatch()
    try:
        with connection.execute_wrapper(watch):
            yield
    finally:
        # A connection can answer a ping and still be useless: it may be read-only after a failover,
        # or hold prepared statements from before a migration. A new one is neither.
        if watch.saw_outage:
            connection.close()
        elif connection.errors_occurred:
            connection.close_if_unusable_or_obsolete()
        reset_queries()


class _FaultWatch:
    """Django forgets that a statement failed once its transaction is rolled back. This doesn't."""

    saw_outage = False

    def __call__(self, execute: Callable[..., T], *arguments: object) -> T:
        try:
            return execute(*arguments)
        except Exception as error:
            self.saw_outage |= is_outage(error)
            raise


def in_background(work: Callable[[], T]) -> T | None:
    """Run work that will be retried later. If it fails, log the error and return None."""
    try:
        with usable_connection():
            return work()
    except Exception as error:
        if is_outage(error):
            logger.warning("The database is unavailable: %s", first_line(error))
        else:
            logger.exception("Background work failed")
    return None


def is_outage(error: Exception) -> bool:
    """Whether the fault is the database's, so that the same work may succeed a little later."""
    cause = error.__cause__
    return (
        isinstance(error, OperationalError | InterfaceError)
        or isinstance(cause, _PASSING_FAULTS)
        or _is_stale_statement(cause)
    )


def _is_stale_statement(error: BaseException | None) -> bool:
    """Whether a migration has changed the columns of a prepared statement.

    Unsupported SQL, which is a bug, has the same error code, and the message may be translated.
    """
    return (
        isinstance(error, errors.FeatureNotSupported)
        and error.diag.source_function == "RevalidateCachedQuery"
    )


def is_read_only() -> bool:
    """If it is, the connection is dropped, because it would stay read-only after the database."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        read_only = bool(cursor.fetchone() == ("on",))
    if read_only:
        connection.close()
    return read_only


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
