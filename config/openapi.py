"""The OpenAPI document, and the page that each error's `type` points to."""

import json
from functools import cache
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.base import problems
from config.base.language import language_of

OVERVIEW = """\
Sevens (七並べ) and Dobon (ドボン) for web pages and phone apps.

**To play from this page:**
1. Run `POST /players`, copy the `token`, and paste it under **Authorize**.
2. Run `POST /matches` with `wait` set to 10. The reply is a Match.
3. Send its `version` and one of its `legal_actions` to `POST /matches/{id}/actions`, again with \
`wait`. Repeat until `status` is `finished`.

Text for people is Japanese or English, by `?lang=` or `Accept-Language`. In a request, `null` is \
the same as absent, and an unknown field is refused. Replies may gain fields. Every POST is safe \
to retry, with an `Idempotency-Key` where it takes one. \
Every error is a Problem (RFC 9457) and changes nothing."""

TAGS = {
    "Players": "Guests, their names and their devices.",
    "Matches": "Start a match and play it.",
    "Games": "What can be played, with labelled settings and guides.",
    "Tables": "Playing with other people.",
    "Community": "Ratings, comments, bug reports, releases and notices.",
}


def add_overview(result: dict[str, Any], **_: object) -> dict[str, Any]:
    result["info"]["description"] = OVERVIEW
    result["tags"] = [{"name": name, "description": about} for name, about in TAGS.items()]
    return result


@cache
def document() -> str:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return json.dumps(schema, ensure_ascii=False, indent=1) + "\n"


class Document(APIView):
    authentication_classes = ()
    schema = None

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(document(), content_type="application/json")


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
