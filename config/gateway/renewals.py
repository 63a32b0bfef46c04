"""Lets the next long poll of a client skip its view.

A client that follows a match asks again at every change, with only `after` changed. The view has
already checked the rest of such a request. Its reply comes from a reading or from a move's news,
and both of those check the token and the seat.
"""

import re
from collections import OrderedDict
from time import monotonic
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import ResolverMatch

from config.base import holds, levels, rate_limits
from config.base.holds import AnsweredPoll, HeldResponse, Hold
from config.base.problems import Problem
from config.gateway.exchange import Exchange

KEPT_SECONDS = 10
MOST_KEPT = 10_000
_LONGEST_KEY = 1000
_AFTER = re.compile(rb"(?:^|&)after=(\d{1,9})(?=&|$)")
# Every header that a view reads from a long poll.
_HEADERS = (b"authorization", b"accept-language", b"host", levels.HEADER.lower().encode())
# A mark from before every wake-up, which makes a request be read at once.
_LONG_AGO = -1


class Poll(NamedTuple):
    """A request that may be a long poll. `key` is all of it but `after`."""

    key: bytes
    after: int

    @classmethod
    def of(cls, exchange: Exchange) -> "Poll | None":
        scope = exchange.scope
        if scope["method"] != "GET":
            return None
        parts = _AFTER.split(scope["query_string"])
        if len(parts) != 3:
            return None
        headers = [b": ".join(each) for each in scope["headers"] if each[0] in _HEADERS]
        key = b"\n".join([scope["raw_path"], parts[0], parts[2], *headers])
        return cls(key, int(parts[1])) if len(key) <= _LONGEST_KEY else None


class _Answered(NamedTuple):
    hold: Hold
    # The hub's mark from just before the hold's last reading.
    mark: int
    headers: dict[str, str]
    route: ResolverMatch | None
    expires_at: float


class Renewals:
    def __init__(self) -> None:
        self._answered: OrderedDict[bytes, _Answered] = OrderedDict()

    def remember(
        self, poll: Poll, request: HttpRequest, response: HeldResponse | AnsweredPoll, mark: int
    ) -> None:
        now, headers = monotonic(), dict(response.items())
        self.forget(poll)
        self._answered[poll.key] = _Answered(
            response.hold, mark, headers, request.resolver_match, now + KEPT_SECONDS
        )
        while len(self._answered) > MOST_KEPT or self._oldest().expires_at < now:
            self._answered.popitem(last=False)

    def renew(self, poll: Poll, request: HttpRequest) -> tuple[HeldResponse, int] | None:
        """A held reply with no body yet, and the mark to wait from. None leaves it to the view."""
        earlier = self._answered.get(poll.key)
        if earlier is None or earlier.expires_at < monotonic():
            return None
        renewal = earlier.hold.renewed(poll.after)
        if renewal is None or not rate_limits.admit_on_credit(renewal.player_id):
            return None
        try:
            holds.reserve(request, renewal.player_id)
        except Problem:
            return None
        request.resolver_match = earlier.route
        response = HeldResponse(b"", renewal.hold, headers=earlier.headers)
        return response, earlier.mark if renewal.is_up_to_date else _LONG_AGO

    def forget(self, poll: Poll) -> None:
        self._answered.pop(poll.key, None)

    def _oldest(self) -> _Answered:
        return next(iter(self._answered.values()))
