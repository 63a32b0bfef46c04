"""The Redis client, behind a circuit breaker.

The service works without Redis, only more slowly. So after a failure, every use of Redis is skipped
for a few seconds, and requests don't each wait for a timeout.
"""

import logging
import os
from collections.abc import Callable, Sequence
from functools import cache
from threading import local
from time import monotonic
from typing import Any, TypeVar

from django.conf import settings
from kombu.exceptions import OperationalError
from redis import ConnectionError as RedisConnectionError
from redis import Redis, RedisError
from redis.asyncio import Redis as AsyncRedis
from redis.asyncio.retry import Retry as AsyncRetry
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)
T = TypeVar("T")

SKIP_SECONDS = 3
FAILURES = (RedisError, OperationalError, OSError)
_skip_until = 0.0
_thread = local()


@cache
def client() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=0.5,
        socket_connect_timeout=0.5,
        retry=Retry(NoBackoff(), 0),
    )


def send(*commands: tuple[str | bytes, ...]) -> list[Any]:
    """Send commands in one round trip, on a connection that this thread keeps for itself.

    Every move does this, and the client's pool and pipeline cost more than the commands.
    """
    if getattr(_thread, "process", None) != os.getpid():
        _thread.process = os.getpid()
        _thread.connection = client().connection_pool.make_connection()
    try:
        return _send_on(_thread.connection, commands)
    except RedisConnectionError:
        # Redis may have closed the connection while it was idle.
        return _send_on(_thread.connection, commands)


def _send_on(connection: Any, commands: Sequence[tuple[str | bytes, ...]]) -> list[Any]:
    try:
        connection.send_packed_command(connection.pack_commands(commands))
        return [connection.read_response() for _ in commands]
    except BaseException:
        connection.disconnect()
        raise


def async_client() -> AsyncRedis:
    """A new client for the event loop. It may wait for a message for any length of time."""
    return AsyncRedis.from_url(
        settings.REDIS_URL,
        socket_timeout=None,
        socket_connect_timeout=0.5,
        retry=AsyncRetry(NoBackoff(), 0),
    )


def attempt(use: Callable[[], T]) -> T | None:
    """Return `use()`, or None if Redis fails now or has failed in the last few seconds."""
    global _skip_until
    if monotonic() < _skip_until:
        return None
    try:
        return use()
    except FAILURES as error:
        _skip_until = monotonic() + SKIP_SECONDS
        logger.warning("Going on without Redis for %d s: %s", SKIP_SECONDS, error)
        return None
