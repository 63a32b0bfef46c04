"""The reply to a request that is turned away before any view sees it."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

from config.base.problems import Problem
from config.base.rendering import error_response

_CONSOLE = "/admin/"


def turn_away(request: HttpRequest, problem: Problem) -> HttpResponse:
    """The console gets a page, `413.html` or `503.html`, and everything else gets JSON."""
    if not request.path.startswith(_CONSOLE):
        return error_response(problem, request)
    status = problem.kind.status
    # The template isn't given the request, so it can't reach the session or the database.
    context = {"way_back": _way_back(request), "posted": request.method == "POST"}
    with translation.override(translation.get_language_from_request(request)):
        response = HttpResponse(render_to_string(f"{status}.html", context), status=status)
    response["Cache-Control"] = "no-store"
    if problem.retry_after is not None:
        response["Retry-After"] = problem.retry_after
    return response


def _way_back(request: HttpRequest) -> str:
    """The page that was asked for or, for a form, the console's page that sent it."""
    if request.method != "POST":
        return request.get_full_path()
    try:
        referrer = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return _CONSOLE
    if not referrer.path.startswith(_CONSOLE):
        return _CONSOLE
    return f"{referrer.path}?{referrer.query}".removesuffix("?")
