"""Metrics for Prometheus. Each process adds its counts to Redis, so any can report the totals.

Prometheus's own client would need a port on every worker, or a folder that all processes share.
"""

import os
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from threading import Lock, Thread
from uuid import uuid4

from django.conf import settings

from config.base import redis

FLUSH_SECONDS = 5
BUCKETS = (0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 1, 5)

_Label = tuple[str, object]
_lock = Lock()
# Without Redis these are the totals. With Redis they are the counts since the last flush.
_counts: defaultdict[str, float] = defaultdict(float)
_gauges: dict[str, Callable[[], int]] = {}
_flushing_in: int | None = None


def count(name: str, **labels: object) -> None:
    _add({_series(name, *labels.items()): 1})


def observe(name: str, seconds: float, **labels: object) -> None:
    """Add to a histogram."""
    counts = _histogram_counts(name, bisect_left(BUCKETS, seconds), *labels.items())
    _add(counts | {_series(f"{name}_sum", *labels.items()): seconds})


@cache
def _histogram_counts(name: str, first_bucket: int, *labels: _Label) -> dict[str, float]:
    """What one observation adds. The buckets below it get 0, so that all of them exist."""
    return {_series(f"{name}_count", *labels): 1} | {
        _series(f"{name}_bucket", *labels, ("le", bound)): index >= first_bucket
        for index, bound in enumerate([*BUCKETS, "+Inf"])
    }


def gauge(name: str, read: Callable[[], int]) -> None:
    """Register a gauge. Its reported value is the sum of `read()` over the running processes."""
    _gauges[name] = read


def totals() -> dict[str, float]:
    if settings.REDIS_URL:
        shared = redis.attempt(_read_shared)
        return (shared or {}) | {"tefuda_redis_up": shared is not None}
    with _lock:
        return dict(_counts) | {name: read() for name, read in _gauges.items()}


@cache
def _series(name: str, *labels: _Label) -> str:
    """Name a time series. Label values never come from a client, so they aren't escaped."""
    pairs = ",".join([f'{label}="{value}"' for label, value in labels])
    return f"{name}{{{pairs}}}" if pairs else name


def _add(amounts: dict[str, float]) -> None:
    global _flushing_in
    with _lock:
        for series, amount in amounts.items():
            _counts[series] += amount
        # The process id is compared because the flushing thread doesn't survive a worker's fork.
        if _flushing_in != os.getpid() and settings.REDIS_URL:
            _flushing_in = os.getpid()
            Thread(target=_keep_flushing, name="metrics", daemon=True).start()


def _key(name: str) -> str:
    return f"{settings.REDIS_PREFIX}metrics:{name}"


def _keep_flushing() -> None:
    process = uuid4().hex
    while True:
        time.sleep(FLUSH_SECONDS)
        redis.attempt(lambda: _flush(process))


def _flush(process: str) -> None:
    with _lock:
        amounts = dict(_counts)
        _counts.clear()
    commands = redis.client().pipeline(transaction=False)
    for series, amount in amounts.items():
        commands.hincrbyfloat(_key("counts"), series, float(amount))
    for name, read in _gauges.items():
        commands.hset(_key("gauges"), f"{name} {process}", f"{read()} {time.time()}")
    commands.execute()


def _read_shared() -> dict[str, float]:
    client = redis.client()
    counts = {_text(series): float(n) for series, n in client.hgetall(_key("counts")).items()}
    gauges: Counter[str] = Counter()
    for field, value in client.hgetall(_key("gauges")).items():
        amount, written_at = value.split()
        if time.time() - float(written_at) < 3 * FLUSH_SECONDS:
            gauges[_text(field).split()[0]] += int(amount)
        else:
            client.hdel(_key("gauges"), field)
    return counts | dict(gauges)


def _text(value: bytes | str) -> str:
    return value.decode() if isinstance(value, bytes) else value
