"""In-memory rate limit counters for one process.

The `limits` package has its own memory storage, but it starts a timer thread without holding a
lock, and parallel requests can make it raise.
"""

import time
from threading import Lock
from typing import NamedTuple

from limits.storage import Storage

_TIDY_SECONDS = 60


class _Window(NamedTuple):
    uses: int
    ends_at: float


class MemoryCounters(Storage):
    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[str, _Window] = {}
        self._lock = Lock()
        self._tidy_at = 0.0

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            self._forget_ended_windows()
            uses, ends_at = self._window(key)
            self._windows[key] = _Window(uses + amount, ends_at if uses else ends_at + expiry)
            return uses + amount

    def get(self, key: str) -> int:
        return self._window(key).uses

    def get_expiry(self, key: str) -> float:
        return self._window(key).ends_at

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        with self._lock:
            self._windows.clear()

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def _window(self, key: str) -> _Window:
        now, window = time.time(), self._windows.get(key)
        return window if window and window.ends_at > now else _Window(0, now)

    def _forget_ended_windows(self) -> None:
        now = time.time()
        if now >= self._tidy_at:
            self._windows = {key: each for key, each in self._windows.items() if each.ends_at > now}
            self._tidy_at = now + _TIDY_SECONDS
