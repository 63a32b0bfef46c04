"""CORS headers. They are added outside Django, so streams and the gateway's errors get them too."""

from django.conf import settings
from django.http import HttpResponse

from config.base import levels

_EXPOSED = (b"Access-Control-Expose-Headers", b"Retry-After, Location, X-Request-ID")


def headers(origin: bytes | None) -> list[tuple[bytes, bytes]]:
    if "*" in settings.CORS_ORIGINS:
        return [(b"Access-Control-Allow-Origin", b"*"), _EXPOSED]
    if origin and origin.decode("latin-1") in settings.CORS_ORIGINS:
        return [(b"Access-Control-Allow-Origin", origin), _EXPOSED, (b"Vary", b"Origin")]
    return [(b"Vary", b"Origin")]


def preflight() -> HttpResponse:
    allowed = {
        "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
        # The wildcard allows a front-end's own headers. Browsers never let it cover Authorization,
        # so that must be listed.
        "Access-Control-Allow-Headers": (
            "Authorization, Content-Type, Accept-Language, Idempotency-Key, Last-Event-ID, "
            f"{levels.HEADER}, *"
        ),
        "Access-Control-Max-Age": "86400",
    }
    return HttpResponse(status=204, headers=allowed)
