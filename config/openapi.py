"""The OpenAPI documents, and the page that each error's `type` points to."""

import json
from functools import cache
from threading import Lock
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.base import problems
from config.base.language import language_of
from config.mobile_schema.document import derive
from games.engine.registry import GAMES

OVERVIEW = """\
Card games for web pages and phone apps: {games}.

**To play from this page:**
1. Run `POST /players`, copy the `token`, and paste it under **Authorize**.
2. Run `POST /matches` with `wait` set to 10. The reply is a Match.
3. Send its `version` and one of its `legal_actions` to `POST /matches/{{id}}/actions`, again with \
`wait`. Repeat until `status` is `finished`.

Text for people is Japanese or English, by `?lang=` or `Accept-Language`. In a request, `null` is \
the same as absent, and an unknown field is refused. Replies may gain fields. Every POST is safe \
to retry, with an `Idempotency-Key` where it takes one. \
Every error is a Problem (RFC 9457) and changes nothing.

Send this document's level, {level}, as `Tefuda-Api-Level`: a client never gets a game, an event \
type or an enum value that is newer than its level. For Kotlin, Java, Swift and Dart, generate \
from `/api/v1/openapi-mobile.json`."""

TAGS = {
    "Players": "Guests, their names and their devices.",
    "Matches": "Start a match and play it.",
    "Games": "What can be played, with labelled settings and guides.",
    "Tables": "Playing with other people.",
    "Skill": "The daily deal, skill ratings and leaderboards.",
    "Community": "Ratings, comments, bug reports, releases and notices.",
    "Server": "For a studio's own server, with a server key. Never put that key in an app.",
}


def add_overview(result: dict[str, Any], **_: object) -> dict[str, Any]:
    games = ", ".join(f"{game.name.en} ({game.name.ja})" for game in GAMES.values())
    level = result["info"]["x-api-level"]
    result["info"]["description"] = OVERVIEW.format(games=games, level=level)
    result["tags"] = [{"name": name, "description": about} for name, about in TAGS.items()]
    return result


_generating = Lock()


@cache
def document() -> str:
    # drf-spectacular loads its extensions as it goes, and fails if two threads do so at once.
    with _generating:
        return _as_text(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


@cache
def mobile_document() -> str:
    return _as_text(derive(json.loads(document())))


def _as_text(schema: dict[str, Any]) -> str:
    return json.dumps(schema, ensure_ascii=False, indent=1) + "\n"


class Document(APIView):
    authentication_classes = ()
    schema = None

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(document(), content_type="application/json")


class MobileDocument(Document):
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(mobile_document(), content_type="application/json")


class ProblemPage(APIView):
    authentication_classes = ()
    schema = None

    def get(self, request: Request, code: str) -> Response:
        if code not in problems.KINDS:
            raise problems.NOT_FOUND()
        kind, language = problems.KINDS[code], language_of(request)
        return Response(
            {
                "code": code,
                "status": kind.status,
                "title": kind.title.into(language),
                "detail": kind.detail.into(language),
                "reasons": kind.reasons,
            }
        )
