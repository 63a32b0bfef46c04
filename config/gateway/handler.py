"""Runs sync Django in a fixed pool of threads, each with one database connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from time import monotonic
from typing import TypeVar, cast

from django.core.handlers.base import BaseHandler
from django.http import HttpRequest, HttpResponse
from django.urls import get_resolver

from config.base import database, holds, problems, rendering
from config.gateway.reporting import PROBES
from config.gateway.turning_away import turn_away

T = TypeVar("T")
THREADS = 4
# Load shedding: past any of these limits a request gets a quick 503. They are the number of
# requests queued or running, the seconds spent queued, and the seconds for a whole API request.
LONGEST_QUEUE = 500
LONGEST_WAIT_IN_QUEUE = 3
LONGEST_API_REQUEST = 12


class Handler:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="django")
        self._console = BaseHandler()
        self._console.load_middleware()
        self._resolver = get_resolver()
        _ = self._resolver.url_patterns  # Import the views now, and not in the first request.
        self._pending = 0

    async def respond(self, request: HttpRequest) -> HttpResponse:
        """Return Django's reply, or a 503 if the server is overloaded or the view is too slow."""
        if self._pending >= LONGEST_QUEUE:
            return _unavailable(request)
        self._pending += 1
        work = _submit(self._pool, partial(self._response, request, monotonic()))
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

    def _response(self, request: HttpRequest, arrived: float) -> HttpResponse:
        if monotonic() - arrived > LONGEST_WAIT_IN_QUEUE:
            return _unavailable(request)
        if _is_api(request):
            return self._api_response(request)
        return cast(HttpResponse, self._console.get_response(request))

    def _api_response(self, request: HttpRequest) -> HttpResponse:
        """The API has no sessions, cookies or messages, so it skips the console's middleware."""
        try:
            # Probes connect by IP address, so their Host isn't checked.
            if request.path not in PROBES:
                request.get_host()
            match = request.resolver_match = self._resolver.resolve(request.path_info)
            response: HttpResponse = match.func(request, *match.args, **match.kwargs)
            return response.render() if hasattr(response, "render") else response
        except Exception as error:
            return rendering.error_response(error, request)


def _submit(pool: ThreadPoolExecutor, work: Callable[[], T]) -> Future[T]:
    def with_database() -> T:
        with database.usable_connection():
            return work()

    return pool.submit(copy_context().run, with_database)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/") or request.path in PROBES


def _unavailable(request: HttpRequest) -> HttpResponse:
    return turn_away(request, problems.UNAVAILABLE(retry_after=1))
