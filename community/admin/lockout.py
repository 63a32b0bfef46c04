"""The lock-out after wrong passwords. It applies to one name at one client.

A client is an address, or a browser that has logged in under that name before. So a pupil who
guesses at a teacher's password doesn't lock the teacher out, though they share an address.
"""

import secrets
from datetime import timedelta
from ipaddress import IPv6Address
from typing import Any, cast
from unicodedata import normalize

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from config.base.problems import Problem
from config.base.rate_limits import RateLimit, address_key

COOKIE = "known_browser"
REMEMBERED_FOR = timedelta(days=180)
# Checking a password is slow on purpose, so this keeps guesses from slowing the games down.
LOGINS = RateLimit("console-login", "20/minute")


def client_of(request: HttpRequest) -> str:
    """Return a keyed hash of the client. It looks like an address, which django-axes expects."""
    name = normalize("NFKC", request.POST.get("username", "").strip())
    browser = request.get_signed_cookie(COOKIE, None, salt=name, max_age=REMEMBERED_FOR)
    client = browser or address_key(cast(Any, request))
    return str(IPv6Address(salted_hmac("console-client", client, algorithm="sha256").digest()[:16]))


def remember_browser(response: HttpResponse, name: str) -> None:
    response.set_signed_cookie(
        COOKIE,
        secrets.token_urlsafe(16),
        salt=name,
        max_age=REMEMBERED_FOR,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def too_fast(request: HttpRequest) -> bool:
    try:
        LOGINS.hit(client_of(request))
    except Problem:
        return True
    return False


def locked_out(
    request: HttpRequest, response: object = None, credentials: object = None
) -> HttpResponse:
    return wait_page(request, settings.AXES_COOLOFF_TIME)


def wait_page(request: HttpRequest, wait: timedelta) -> HttpResponse:
    context = {"title": _("Too many tries"), "minutes": wait // timedelta(minutes=1)}
    page = render(request, "console/locked_out.html", context, status=429)
    page["Retry-After"] = int(wait.total_seconds())
    return page
