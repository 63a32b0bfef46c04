"""Which language a request asks for."""

from urllib.parse import parse_qsl

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header
from rest_framework.request import Request

from config.base.text import Language


def language_of(request: HttpRequest | Request) -> Language:
    """Take the language from `?lang=`, then from `Accept-Language`, and default to English.

    This never raises, because error replies need a language too.
    """
    query = request.META.get("QUERY_STRING", "")
    wanted = (
        [value for name, value in parse_qsl(query) if name == "lang"] if "lang" in query else []
    )
    accepted = parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    for tag in wanted + [tag for tag, quality in accepted if quality > 0]:
        primary = tag.lower().replace("_", "-").partition("-")[0]
        if primary in ("ja", "en"):
            return "ja" if primary == "ja" else "en"
    return "en"
