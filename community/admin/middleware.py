from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils import translation

View = Callable[[HttpRequest], HttpResponse]
# Pages are full of what strangers typed. Should any of it escape a template, it still can't run.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def contained(get_response: View) -> View:
    """Keeps foreign content out of the console, and the console's language out of the API."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "%00" in request.get_full_path():  # PostgreSQL can't search for a NUL.
            return HttpResponseBadRequest()
        try:
            response = get_response(request)
        finally:
            translation.deactivate()  # The API shares this thread.
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware
