"""Rate limits, counted atomically: in Redis across processes, or in memory without it."""

import math
import time
from collections.abc import Callable
from functools import cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.utils.crypto import salted_hmac
from limits import parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from rest_framework.request import Request

from config.base import redis
from config.base.problems import RATE_LIMITED


class RateLimit:
    def __init__(self, name: str, rate: str) -> None:
        self.name = name
        self.rate = parse(rate)

    def hit(self, who: object) -> None:
        """Count one use, and refuse it if it is past the limit."""
        self._enforce(who, lambda limiter: limiter.hit(self.rate, self.name, str(who)))

    def check(self, who: object) -> None:
        """Refuse if the limit is used up, and count nothing."""
        self._enforce(who, lambda limiter: limiter.test(self.rate, self.name, str(who)))

    def _enforce(self, who: object, allowed: Callable[[FixedWindowRateLimiter], bool]) -> None:
        def seconds_to_wait(limiter: FixedWindowRateLimiter) -> int:
            if allowed(limiter):
                return 0
            window = limiter.get_window_stats(self.rate, self.name, str(who))
            return max(1, math.ceil(window.reset_time - time.time()))

        if not settings.RATE_LIMITS:
            return
        wait = redis.attempt(lambda: seconds_to_wait(_shared())) if settings.REDIS_URL else None
        if wait is None:
            wait = seconds_to_wait(_local)
        if wait:
            raise RATE_LIMITED(retry_after=wait)


_local = FixedWindowRateLimiter(MemoryStorage())


@cache
def _shared() -> FixedWindowRateLimiter:
    pool, prefix = redis.client().connection_pool, f"{settings.REDIS_PREFIX}limits"
    return FixedWindowRateLimiter(RedisStorage(settings.REDIS_URL, pool, key_prefix=prefix))


def address_key(request: Request) -> str:
    """Stands for the caller's address without holding it. An IPv6 home has a whole /64."""
    given = request.META.get("REMOTE_ADDR", "")
    try:
        address = ip_address(given)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        given = str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return salted_hmac("address", given, algorithm="sha256").hexdigest()[:24]


REQUESTS_BY_PLAYER = RateLimit("player", "1200/minute")
REQUESTS_BY_ADDRESS = RateLimit("address", "3000/minute")
