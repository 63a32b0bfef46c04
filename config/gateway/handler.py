"""Runs sync Django in a fixed pool of threads, each with one database connection."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import lru_cache
from time import monotonic, thread_time
from typing import NamedTuple, cast

from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch, get_resolver, resolve

from config.base import database, holds, problems, rendering
from config.base.problems import Problem
from config.gateway.pacing import Pacing
from config.gateway.reporting import PROBES
from config.gateway.turning_away import turn_away

THREADS = 4
# Load shedding: past any of these limits a request gets a quick 503. They are the number of
# requests queued or running, the seconds spent queued, and the seconds for a whole API request.
LONGEST_QUEUE = 500
LONGEST_WAIT_IN_QUEUE = 3
LONGEST_API_REQUEST = 12
_LONGEST_KNOWN_PATH = 100


class _Outcome(NamedTuple):
    response: HttpResponse
    cpu_seconds: float


class Handler:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="django")
        self._console = BaseHandler()
        self._console.load_middleware()
        self._pacing = Pacing()
        _ = get_resolver().url_patterns  # Import the views now, and not in the first request.
        self._pending = 0

    async def respond(self, request: HttpRequest) -> tuple[HttpResponse, float | None]:
        """Django's reply, or a refusal, and the seconds that it took once it was its turn."""
        if not settings.RATE_LIMITS or not request.path.startswith("/api/"):
            began = monotonic()
            return (await self._run(request)).response, monotonic() - began
        try:
            async with self._pacing.turn(request) as turn:
                began = monotonic()
                response, cpu_seconds = await self._run(request)
                # A request that is held with no user is a stream with a valid ticket.
                known = getattr(request, "user", None) or isinstance(response, holds.HeldResponse)
                turn.charge(cpu_seconds, authenticated=bool(known))
        except Problem as refusal:
            return turn_away(request, refusal), None
        return response, monotonic() - began

    async def _run(self, request: HttpRequest) -> _Outcome:
        """The reply is a 503 if the server is overloaded or the view is too slow."""
        if self._pending >= LONGEST_QUEUE:
            return _unavailable(request)
        self._pending += 1
        work = self._pool.submit(copy_context().run, self._in_thread, request, monotonic())
        try:
            async with asyncio.timeout(LONGEST_API_REQUEST if _is_api(request) else None):
                return await asyncio.wrap_future(work)
        except TimeoutError:
            # The view's thread can't be stopped and may still finish, which is why every request
            # must be safe to repeat.
            work.add_done_callback(lambda _: holds.release(request))
            return _unavailable(request)
        finally:
            self._pending -= 1

    def _in_thread(self, request: HttpRequest, arrived: float) -> _Outcome:
        if monotonic() - arrived > LONGEST_WAIT_IN_QUEUE:
            return _unavailable(request)
        began = thread_time()
        with database.usable_connection():
            if _is_api(request):
                response = _api_response(request)
            else:
                response = cast(HttpResponse, self._console.get_response(request))
        return _Outcome(response, thread_time() - began)


def _api_response(request: HttpRequest) -> HttpResponse:
    """The API has no sessions, cookies or messages, so it skips the console's middleware."""
    try:
        # Probes connect by IP address, so their Host isn't checked.
        if request.path not in PROBES:
            request.get_host()
        path = request.path_info
        match = _known_route(path) if len(path) <= _LONGEST_KNOWN_PATH else resolve(path)
        request.resolver_match = match
        response: HttpResponse = match.func(request, *match.args, **match.kwargs)
        return response.render() if hasattr(response, "render") else response
    except Exception as error:
        return rendering.error_response(error, request)


@lru_cache(maxsize=10_000)
def _known_route(path: str) -> ResolverMatch:
    """A match's paths are asked for again and again. The copy leaves out the patterns tried."""
    found = resolve(path)
    return ResolverMatch(found.func, found.args, found.kwargs, found.url_name, route=found.route)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/") or request.path in PROBES


def _unavailable(request: HttpRequest) -> _Outcome:
    return _Outcome(turn_away(request, problems.UNAVAILABLE(retry_after=1)), cpu_seconds=0)
