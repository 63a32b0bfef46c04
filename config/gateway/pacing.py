"""Gives each caller a share of the process's CPU time, so that dear requests delay only the sender.

Rate limits count requests, but one request can cost a hundred times as much as another.
"""

import asyncio
import re
from collections.abc import Sequence
from time import monotonic
from typing import Self

from django.http import HttpRequest

from config.base.problems import RATE_LIMITED, UNAVAILABLE
from config.base.rate_limits import address_key

SHARE = 0.15
# A caller who has been quiet may use this many CPU seconds without a pause.
BURST_SECONDS = 0.3
# Callers with no token are known only by their address, which may be a whole school's.
ADDRESS_BURST_SECONDS = 3
# A request is charged no more than this, since the first of its kind may load something large.
DEAREST_SECONDS = 0.75
AT_ONCE = 2
LONGEST_WAIT = 8
_IDLE_SECONDS = 60
_TICKET = re.compile("ticket=[^&]+")


class Account:
    """A leaky bucket of CPU time, kept as the moment at which it will be empty."""

    def __init__(self, burst_seconds: float) -> None:
        self._burst_seconds = burst_seconds
        self.empty_at = 0.0
        self.requests = 0
        self.places = asyncio.Semaphore(AT_ONCE)
        # Whether a view has accepted the token or ticket that this account is named by.
        self.is_proven = False

    def charge(self, cpu_seconds: float) -> None:
        self.empty_at = max(self.empty_at, monotonic()) + min(cpu_seconds, DEAREST_SECONDS) / SHARE

    def seconds_to_wait(self) -> float:
        return self.empty_at - monotonic() - self._burst_seconds / SHARE


class Turn:
    """One request's place among its caller's. The first account is the caller's own."""

    def __init__(self, accounts: Sequence[Account]) -> None:
        self._accounts, self._own = accounts, accounts[0]

    async def __aenter__(self) -> Self:
        self._own.requests += 1
        try:
            if self._own.places.locked() or self._seconds_to_wait() > 0:
                await self._wait_for_place()
            else:
                await self._own.places.acquire()
        except BaseException:
            self._own.requests -= 1
            raise
        return self

    async def __aexit__(self, *error: object) -> None:
        self._own.places.release()
        self._own.requests -= 1

    def charge(self, cpu_seconds: float, *, authenticated: bool) -> None:
        self._own.is_proven |= authenticated
        for account in [self._own] if authenticated else self._accounts:
            account.charge(cpu_seconds)

    def _seconds_to_wait(self) -> float:
        return max(account.seconds_to_wait() for account in self._accounts)

    async def _wait_for_place(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._own.places.acquire()
                await self._sleep_off_debt()
        except TimeoutError:
            # A caller who is within its share has only waited for a slow server.
            refusal = RATE_LIMITED if self._seconds_to_wait() > 0 else UNAVAILABLE
            raise refusal(retry_after=1) from None

    async def _sleep_off_debt(self) -> None:
        try:
            while (seconds := self._seconds_to_wait()) > 0:
                await asyncio.sleep(seconds)
        except asyncio.CancelledError:
            self._own.places.release()
            raise


class Pacing:
    def __init__(self) -> None:
        self._accounts: dict[int, Account] = {}
        self._tidy_at = 0.0

    def turn(self, request: HttpRequest) -> Turn:
        """A made-up token earns no fresh share: until one is proven, the address pays as well."""
        self._forget_idle_accounts()
        credential = _credential(request)
        own = [self._account(("device", credential), BURST_SECONDS)] if credential else []
        if own and own[0].is_proven:
            return Turn(own)
        return Turn([*own, self._account(("address", address_key(request)), ADDRESS_BURST_SECONDS)])

    def _account(self, caller: tuple[str, str], burst_seconds: float) -> Account:
        # The hash is kept, because a caller chooses how long its token is.
        if (key := hash(caller)) not in self._accounts:
            self._accounts[key] = Account(burst_seconds)
        return self._accounts[key]

    def _forget_idle_accounts(self) -> None:
        if (now := monotonic()) >= self._tidy_at:
            self._accounts = {
                key: account
                for key, account in self._accounts.items()
                if account.requests or account.empty_at > now - _IDLE_SECONDS
            }
            self._tidy_at = now + _IDLE_SECONDS


def _credential(request: HttpRequest) -> str | None:
    """The token, or the stream's ticket that stands in for it."""
    if words := request.META.get("HTTP_AUTHORIZATION", "").split():
        return str(words[-1])
    ticket = _TICKET.search(request.META.get("QUERY_STRING", ""))
    return ticket[0] if ticket and request.path.endswith("/stream") else None
