"""Renders JSON replies, and converts exceptions to problem replies."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from django.core.exceptions import DisallowedHost, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse
from pydantic_core import to_json
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from config.base import database, problems
from config.base.language import language_of
from config.base.levels import level_of
from config.base.logs import first_line
from config.base.problems import Problem
from config.base.text import Text

logger = logging.getLogger(__name__)

_BAD_HOST = Text(
    "This server doesn't answer to that host name (see TEFUDA_ALLOWED_HOSTS).",
    "このホスト名では接続できません（TEFUDA_ALLOWED_HOSTS を確認してください）。",
)


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *_: Any, **__: Any) -> bytes:
        return b"" if data is None else to_json(data)


class AlwaysJson(DefaultContentNegotiation):
    """For the views that are not an `ApiView`, such as the Swagger page: `Accept` is ignored."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def handle_exception(error: Exception, context: Mapping[str, Any]) -> HttpResponse:
    return error_response(error, context["request"])


def not_found(request: HttpRequest) -> HttpResponse:
    return error_response(problems.NOT_FOUND(), request)


def error_response(error: Exception, request: HttpRequest | Request) -> HttpResponse:
    problem, language = _problem_for(error).at_level(level_of(request)), language_of(request)
    response = HttpResponse(
        to_json(problem.body(language)),
        status=problem.kind.status,
        content_type="application/problem+json",
        headers={"Content-Language": language},
    )
    if problem.retry_after is not None:
        response["Retry-After"] = problem.retry_after
    if problem.kind is problems.NOT_AUTHENTICATED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _problem_for(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, Http404):
        return problems.NOT_FOUND()
    if isinstance(error, MethodNotAllowed):
        return problems.METHOD_NOT_ALLOWED()
    if isinstance(error, DisallowedHost):
        return problems.invalid("Host", "not_allowed", _BAD_HOST)
    if isinstance(error, SuspiciousOperation):
        return problems.INVALID()
    if database.is_outage(error):
        logger.warning("The database is unavailable: %s", first_line(error))
        return problems.UNAVAILABLE(retry_after=1)
    logger.error("A request failed", exc_info=error)
    return problems.SERVER_ERROR()
