"""API levels: a client says which schema it was built from, and is sent nothing newer."""

import re
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest
from rest_framework.request import Request

from config.base.problems import NOT_FOUND, Problem, invalid
from config.base.text import Text

HEADER = "Tefuda-Api-Level"
PARAMETER = "api_level"
FIRST = 1

_NUMBER = re.compile(r"0*([1-9][0-9]*)")
_BAD_LEVEL = Text(
    "{field} must be a whole number, 1 or more.", "{field}は1以上の整数で指定してください。"
)
_UPDATE_THE_APP = Text(
    "This needs a newer version of the app. Please update the app and try again.",
    "これを使うには、新しいバージョンのアプリが必要です。"
    "アプリをアップデートしてから、もう一度ためしてください。",
)


def level_of(request: HttpRequest | Request) -> int:
    """The caller's level, capped at the server's. It never raises, as error replies use it too."""
    number = _NUMBER.fullmatch(_given(request)[1])
    # Python refuses to convert thousands of digits, and nine already exceed any server's level.
    return min(int(number[1][:9]), int(settings.API_LEVEL)) if number else FIRST


def check(request: Request) -> None:
    """Refuse a malformed level, which would otherwise count as level 1 and silently hide games."""
    field, given = _given(request)
    if given and not _NUMBER.fullmatch(given):
        raise invalid(field, "wrong_type", _BAD_LEVEL.fill(field=field))


def require(needed: int, level: int) -> None:
    if needed > level:
        raise too_new()


def too_new() -> Problem:
    return NOT_FOUND(_UPDATE_THE_APP)


def as_query(request: Request) -> dict[str, int]:
    """The caller's level as a URL parameter, since whatever opens a URL may not send the header."""
    level = level_of(request)
    return {PARAMETER: level} if level > FIRST else {}


def _given(request: HttpRequest | Request) -> tuple[str, str]:
    """The name of the parameter or header that gave the level, and its text. The query wins."""
    query = request.META.get("QUERY_STRING", "")
    if PARAMETER in query and (value := dict(parse_qsl(query)).get(PARAMETER)):
        return PARAMETER, value
    return HEADER, request.META.get("HTTP_TEFUDA_API_LEVEL", "")
