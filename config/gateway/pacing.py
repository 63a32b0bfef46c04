"""Gives each caller a share of the process's CPU time, so that dear requests delay only the sender.

Rate limits count requests, but one request can cost a hundred times as much as another.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from django.http import HttpRequest

from config.base.problems import RATE_LIMITED, UNAVAILABLE

SHARE = 0.15
# A caller who has been quiet may use this many CPU seconds without a pause.
BURST_SECONDS = 0.3
# Callers with no token are known only by their address, which may be a whole school's.
ADDRESS_BURST_SECONDS = 3
# A request is charged no more than this, since the first of its kind may load something large.
DEAREST_SECONDS = 0.75
AT_ONCE = 2
LONGEST_WAIT = 8
_TIDY_SECONDS = 60
_TICKET = re.compile("ticket=[^&]+")


class Account:
    """A leaky bucket, kept as the time at which it will be empty."""

    def __init__(self, burst_seconds: float) -> None:
        self._burst_seconds = burst_seconds
        self.empty_at = 0.0
        self.requests = 0
        self.places = asyncio.Semaphore(AT_ONCE)

    def charge(self, cpu_seconds: float) -> None:
        self.empty_at = max(self.empty_at, monotonic()) + min(cpu_seconds, DEAREST_SECONDS) / SHARE

    def seconds_to_wait(self) -> float:
        return self.empty_at - monotonic() - self._burst_seconds / SHARE

    async def enter(self) -> None:
        """Take one of the places, once the caller is within its share."""
        if not self.places.locked() and self.seconds_to_wait() <= 0:
            await self.places.acquire()
            return
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._wait_for_place()
        except TimeoutError:
            # A caller who is within its share has only waited for a slow server.
            refusal = RATE_LIMITED if self.seconds_to_wait() > 0 else UNAVAILABLE
            raise refusal(retry_after=1) from None

    async def _wait_for_place(self) -> None:
        await self.places.acquire()
        try:
            while (seconds := self.seconds_to_wait()) > 0:
                await asyncio.sleep(seconds)
        except asyncio.CancelledError:
            self.places.release()
            raise


class Pacing:
    def __init__(self) -> None:
        self._accounts: dict[int, Account] = {}
        self._tidy_at = 0.0

    @asynccontextmanager
    async def turn(self, request: HttpRequest) -> AsyncIterator[Account]:
        account = self._account(request)
        account.requests += 1
        try:
            await account.enter()
            try:
                yield account
            finally:
                account.places.release()
        finally:
            account.requests -= 1

    def _account(self, request: HttpRequest) -> Account:
        if (now := monotonic()) >= self._tidy_at:
            in_use = {k: v for k, v in self._accounts.items() if v.requests or v.empty_at > now}
            self._accounts, self._tidy_at = in_use, now + _TIDY_SECONDS
        device = _device(request)
        caller = hash(device or request.META.get("REMOTE_ADDR"))
        if caller not in self._accounts:
            self._accounts[caller] = Account(BURST_SECONDS if device else ADDRESS_BURST_SECONDS)
        return self._accounts[caller]


def _device(request: HttpRequest) -> str | None:
    """The token, or the stream's ticket that stands in for it."""
    if authorization := request.META.get("HTTP_AUTHORIZATION"):
        return str(authorization)
    ticket = _TICKET.search(request.META.get("QUERY_STRING", ""))
    return ticket[0] if ticket and request.path.endswith("/stream") else None
