"""The answer to a form whose login or CSRF token has expired. It says that nothing was done."""

import re
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from community.admin.pages import go_back, page

# These fields hold writing that someone would be sorry to lose. No password is among them.
_WRITING = re.compile("(title|body|notes?|text|why)(_ja|_en)?")


def login_expired(request: HttpRequest) -> HttpResponse:
    login = f"{reverse('admin:login')}?{urlencode({'next': _way_back(request)})}"
    return _not_done(request, _("Your login has ended."), login, _("Log in again"))


def page_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django calls this when the CSRF check fails, as it does in every open tab after a login."""
    if request.user.is_authenticated and request.path == reverse("admin:login"):
        return go_back(request)
    cause = _(
        "The page was out of date, usually because you have logged in again since opening it. "
        "If this keeps happening, check that your browser accepts this site's cookies."
    )
    return _not_done(request, cause, _way_back(request), _("Open the page again"))


def _not_done(request: HttpRequest, cause: str, url: str, label: str) -> HttpResponse:
    written = [text for name, text in request.POST.items() if _WRITING.fullmatch(name) and text]
    response = page(
        request,
        "not_done",
        _("Nothing was changed"),
        cause=cause,
        url=url,
        label=label,
        here=_way_back(request),
        # Another site must not be able to put its own words on this page.
        written=written if _referring_page(request) else [],
    )
    response.status_code = 403
    return response.render()


def _way_back(request: HttpRequest) -> str:
    return _referring_page(request) or go_back(request).url


def _referring_page(request: HttpRequest) -> str:
    """The console's page that sent the form. It is empty if the form came from anywhere else."""
    try:
        referrer = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return ""
    in_console = referrer.path.startswith(reverse("admin:index"))
    if referrer.netloc != request.get_host() or not in_console:
        return ""
    return f"{referrer.path}?{referrer.query}".removesuffix("?")
