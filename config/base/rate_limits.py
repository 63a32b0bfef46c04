"""Rate limits, counted atomically: in Redis across processes, or in memory without it."""

import math
import time
from collections.abc import Callable, Sequence
from functools import cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import TypeVar
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from limits import parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from rest_framework.request import Request

from config.base import credit, redis
from config.base.credit import Credit
from config.base.memory_counters import MemoryCounters
from config.base.problems import RATE_LIMITED, Problem
from config.base.text import Text

T = TypeVar("T")
_LONGEST_SHORT_WAIT = 60
_LONG_WAIT = Text(
    "You have done that too many times for now. Try again in {minutes} minutes.",
    "同じ操作が続いたので、しばらくお休みです。{minutes}分たってから、もう一度ためしてください。",
)


def player_key(request: Request) -> str | None:
    return str(request.user.pk) if request.user else None


def address_key(request: HttpRequest | Request) -> str:
    """A keyed hash of the caller's address, so that the address itself is never stored.

    IPv6 addresses are grouped by /64, because one household usually has a whole /64.
    """
    given = request.META.get("REMOTE_ADDR", "")
    try:
        address = ip_address(given)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        given = str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return salted_hmac("address", given, algorithm="sha256").hexdigest()[:24]


class RateLimit:
    """A fixed-window limit, such as "10/minute".

    `by` returns the key that a request counts against, or None if the limit doesn't apply to it.
    With `counted_by_view`, `admit` refuses once the limit is used up, but counts nothing. The
    view calls `count` for each use that should count, such as a wrong guess.
    """

    def __init__(
        self,
        name: str,
        rate: str,
        by: Callable[[Request], str | None] = player_key,
        *,
        counted_by_view: bool = False,
    ) -> None:
        self.name, self.rate = name, parse(rate)
        self.by, self.counted_by_view = by, counted_by_view

    def hit(self, who: object) -> None:
        """Count one use that isn't an API request, and raise if it is over the limit."""
        if settings.RATE_LIMITS and not self._take(str(who)):
            raise _refusal(self._seconds_to_wait(str(who)))

    def take(self, request: Request) -> bool:
        """Count one use, and say whether it was within the limit."""
        who = self.by(request)
        return who is None or self._take(who)

    def seconds_to_wait(self, request: Request) -> int:
        """The seconds until the limit resets, or 0 if it isn't used up."""
        who = self.by(request)
        return 0 if who is None else self._seconds_to_wait(who)

    def _take(self, who: str) -> bool:
        return _ask(lambda limiter: limiter.hit(self.rate, self.name, who))

    def _seconds_to_wait(self, who: str) -> int:
        window = _ask(lambda limiter: limiter.get_window_stats(self.rate, self.name, who))
        return 0 if window.remaining else max(1, math.ceil(window.reset_time - time.time()))


class FrequentLimit(RateLimit):
    """A high limit that every request meets. It saves most trips to Redis by giving credit."""

    def __init__(self, name: str, rate: str) -> None:
        super().__init__(name, rate)
        self.credit = Credit()

    def _take(self, who: str) -> bool:
        if self.credit.use(who):
            return True
        key, uses = self.rate.key_for(self.name, who), self.credit.settle(who) + 1
        total = _ask(lambda limiter: limiter.storage.incr(key, self.rate.get_expiry(), amount=uses))
        if total + credit.USES <= self.rate.amount:
            self.credit.open(who)
        return total <= self.rate.amount


def admit_on_credit(player_id: UUID) -> bool:
    """Count a player's request, if that takes no trip to Redis."""
    return not settings.RATE_LIMITS or REQUESTS_BY_PLAYER.credit.use(str(player_id))


def admit(
    request: Request, limits: Sequence[RateLimit], still_to_pass: Sequence[RateLimit] = ()
) -> None:
    """Count a request against each limit, and refuse it if one is used up.

    The refusal's Retry-After is long enough for all of `limits` and `still_to_pass`.
    """
    if not settings.RATE_LIMITS:
        return
    for limit in limits:
        used_up = (
            limit.seconds_to_wait(request) if limit.counted_by_view else not limit.take(request)
        )
        if used_up:
            raise _refusal_by(request, [*limits, *still_to_pass])


def count(request: Request, limits: Sequence[RateLimit]) -> None:
    """Count a use of limits that are `counted_by_view`. Parallel requests may have used them up."""
    for limit in limits:
        if settings.RATE_LIMITS and not limit.take(request):
            raise _refusal_by(request, limits)


def _refusal_by(request: Request, limits: Sequence[RateLimit]) -> Problem:
    return _refusal(max(limit.seconds_to_wait(request) for limit in limits))


def _refusal(seconds: int) -> Problem:
    if seconds <= _LONGEST_SHORT_WAIT:
        return RATE_LIMITED(retry_after=max(1, seconds))
    return RATE_LIMITED(_LONG_WAIT.fill(minutes=math.ceil(seconds / 60)), retry_after=seconds)


def _ask(question: Callable[[FixedWindowRateLimiter], T]) -> T:
    """Ask the limiter in Redis, or this process's own if Redis is down or not configured."""
    answer = redis.attempt(lambda: question(_shared())) if settings.REDIS_URL else None
    return question(_local) if answer is None else answer


_local = FixedWindowRateLimiter(MemoryCounters())


@cache
def _shared() -> FixedWindowRateLimiter:
    pool, prefix = redis.client().connection_pool, f"{settings.REDIS_PREFIX}limits"
    return FixedWindowRateLimiter(RedisStorage(settings.REDIS_URL, pool, key_prefix=prefix))


REQUESTS_BY_PLAYER = FrequentLimit("player", "1200/minute")
REQUESTS_BY_ADDRESS = RateLimit("address", "3000/minute", address_key)
REQUESTS_BY_KEY = FrequentLimit("key", "12000/minute")
