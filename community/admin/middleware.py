from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

View = Callable[[HttpRequest], HttpResponse]
# Pages show what strangers typed. If a template failed to escape it, it still couldn't run.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def contained(get_response: View) -> View:
    """Add the content security policy, and reset the language when the request is over."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            has_nul = "%00" in request.get_full_path()  # PostgreSQL can't search for one.
            response = _refuse(request) if has_nul else get_response(request)
        finally:
            translation.deactivate()  # The API shares this thread.
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def _refuse(request: HttpRequest) -> HttpResponse:
    translation.activate(translation.get_language_from_request(request))
    return HttpResponse(render_to_string("400.html"), status=400)
