"""Lets a process admit a few of a caller's requests before it counts them in Redis."""

from dataclasses import dataclass
from threading import Lock
from time import monotonic

# Each other web process can let a caller overshoot a limit by this much.
USES = 50
SECONDS = 60


@dataclass(slots=True)
class _Tab:
    expires_at: float
    used: int = 0


class Credit:
    def __init__(self) -> None:
        self._tabs: dict[str, _Tab] = {}
        self._lock = Lock()
        self._tidy_at = 0.0

    def open(self, who: str) -> None:
        now = monotonic()
        with self._lock:
            if now >= self._tidy_at:
                self._tabs = {key: tab for key, tab in self._tabs.items() if tab.expires_at > now}
                self._tidy_at = now + SECONDS
            self._tabs.setdefault(who, _Tab(now + SECONDS))

    def use(self, who: str) -> bool:
        with self._lock:
            tab = self._tabs.get(who)
            if tab is None or tab.used >= USES or tab.expires_at <= monotonic():
                return False
            tab.used += 1
            return True

    def settle(self, who: str) -> int:
        """Close the caller's tab, and return the uses that are still to be counted."""
        with self._lock:
            tab = self._tabs.pop(who, None)
        return tab.used if tab and tab.expires_at > monotonic() else 0
