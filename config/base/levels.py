"""API levels. A client names the schema that it was built from, and is sent nothing newer."""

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
    """The caller's level, at most the server's. It never fails, since errors need it too."""
    number = _NUMBER.fullmatch(_given(request)[1])
    # Nine digits are past any server's level, and Python refuses to convert thousands of them.
    return min(int(number[1][:9]), int(settings.API_LEVEL)) if number else FIRST


def check(request: Request) -> None:
    """A mistyped level would otherwise hide a game without a word."""
    field, given = _given(request)
    if given and not _NUMBER.fullmatch(given):
        raise invalid(field, "wrong_type", _BAD_LEVEL.fill(field=field))


def require(needed: int, level: int) -> None:
    if needed > level:
        raise too_new()


def too_new() -> Problem:
    return NOT_FOUND(_UPDATE_THE_APP)


def as_query(request: Request) -> dict[str, int]:
    """Keeps the level in a URL that is handed out, since what opens it may send no header."""
    level = level_of(request)
    return {PARAMETER: level} if level > FIRST else {}


def _given(request: HttpRequest | Request) -> tuple[str, str]:
    """Where the level was given, and as what. The query wins, as it does for the language."""
    query = request.META.get("QUERY_STRING", "")
    if PARAMETER in query and (value := dict(parse_qsl(query)).get(PARAMETER)):
        return PARAMETER, value
    return HEADER, request.META.get("HTTP_TEFUDA_API_LEVEL", "")
