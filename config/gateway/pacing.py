"""Gives each caller a share of the process's CPU time, so that dear requests delay only the sender.

Rate limits count requests, but one request can cost a hundred times as much as another.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from django.http import HttpRequest

from config.base.problems import RATE_LIMITED

SHARE = 0.15
# A caller who has been quiet may use this many CPU seconds without a pause.
BURST_SECONDS = 0.3
# A request is charged no more than this, since the first of its kind may load something large.
DEAREST_SECONDS = 0.75
AT_ONCE = 2
LONGEST_WAIT = 8
_TIDY_SECONDS = 60


class Account:
    """A leaky bucket, kept as the time at which it will be empty."""

    def __init__(self) -> None:
        self.empty_at = 0.0
        self.requests = 0
        self.places = asyncio.Semaphore(AT_ONCE)

    def charge(self, cpu_seconds: float) -> None:
        self.empty_at = max(self.empty_at, monotonic()) + min(cpu_seconds, DEAREST_SECONDS) / SHARE

    def seconds_to_wait(self) -> float:
        return self.empty_at - monotonic() - BURST_SECONDS / SHARE

    async def enter(self) -> None:
        """Take one of the places, once the caller is within its share."""
        if not self.places.locked() and self.seconds_to_wait() <= 0:
            await self.places.acquire()
            return
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._wait_for_place()
        except TimeoutError:
            raise RATE_LIMITED(retry_after=LONGEST_WAIT) from None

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
        account = self._account(hash(_caller(request)))
        account.requests += 1
        try:
            await account.enter()
            try:
                yield account
            finally:
                account.places.release()
        finally:
            account.requests -= 1

    def _account(self, caller: int) -> Account:
        if (now := monotonic()) >= self._tidy_at:
            in_use = {k: v for k, v in self._accounts.items() if v.requests or v.empty_at > now}
            self._accounts, self._tidy_at = in_use, now + _TIDY_SECONDS
        if caller not in self._accounts:
            self._accounts[caller] = Account()
        return self._accounts[caller]


def _caller(request: HttpRequest) -> str:
    """A token or a stream's ticket stands for one device. An address may be a whole school's."""
    query = request.META.get("QUERY_STRING", "")
    ticket = (
        query.partition("ticket=")[2].partition("&")[0] if request.path.endswith("/stream") else ""
    )
    return str(request.META.get("HTTP_AUTHORIZATION") or ticket or request.META.get("REMOTE_ADDR"))
