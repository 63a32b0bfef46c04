"""Runs sync Django in a fixed pool of threads, each with one database connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

from django.core.handlers.base import BaseHandler
from django.http import HttpRequest, HttpResponse
from django.urls import get_resolver

from config.base import database, problems, rendering

T = TypeVar("T")
THREADS = 4
# Past this many waiting requests, a quick 503 serves a client better than a place in the line.
LONGEST_LINE = 200


class Handler:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="django")
        self._console = BaseHandler()
        self._console.load_middleware()
        self._resolver = get_resolver()
        _ = self._resolver.url_patterns  # Import the views now, and not in the first request.
        self._in_line = 0

    async def respond(self, request: HttpRequest) -> HttpResponse:
        if self._in_line >= LONGEST_LINE:
            raise problems.UNAVAILABLE(retry_after=1)
        self._in_line += 1
        try:
            return await self.run(lambda: self._response(request))
        finally:
            self._in_line -= 1

    async def run(self, work: Callable[[], T]) -> T:
        def with_database() -> T:
            with database.usable_connection():
                return work()

        return await asyncio.get_running_loop().run_in_executor(self._pool, with_database)

    def _response(self, request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/") or request.path == "/readyz":
            return self._api_response(request)
        return _whole(cast(HttpResponse, self._console.get_response(request)))

    def _api_response(self, request: HttpRequest) -> HttpResponse:
        """The API has no sessions, cookies or messages, so it skips the console's middleware."""
        try:
            if request.path != "/readyz":  # Probes come by address.
                request.get_host()
            match = request.resolver_match = self._resolver.resolve(request.path_info)
            response: HttpResponse = match.func(request, *match.args, **match.kwargs)
            return response.render() if hasattr(response, "render") else response
        except Exception as error:
            return rendering.error_response(error, request)


def _whole(response: HttpResponse) -> HttpResponse:
    """Read a streamed download to its end here, where the database may be used."""
    if not response.streaming:
        return response
    whole = HttpResponse(b"".join(response), status=response.status_code, headers=response.headers)
    whole.cookies = response.cookies
    return whole
