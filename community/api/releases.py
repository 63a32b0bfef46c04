import datetime
from typing import Annotated
from urllib.parse import urlencode

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community import models
from community.api import atom
from community.api.common import about, require_game
from community.services import releases
from config.base import levels
from config.base.language import language_of
from config.base.operations import operation
from config.base.pagination import PageQuery, page, page_of
from config.base.problems import NOT_FOUND
from config.base.text import Language, Text
from config.base.views import ApiView

ATOM = "application/atom+xml"
_IN_A_FEED = 50


class Release(TypedDict):
    """An entry in a game's changelog."""

    version: Annotated[str | None, about("Null for news that changed no version.")]
    date: datetime.date
    notes: Annotated[str, about("Plain text.")]


class Releases(ApiView):
    @operation(
        "listReleases",
        "List a game's releases",
        "Community",
        {200: page_of("ReleasePage", Release)},
        "ignored",
        query=PageQuery,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str, query: PageQuery) -> Response:
        """Newest first, and by version within a day."""
        require_game(request, game)
        # A changelog is short, and is not ordered by one time as other lists are.
        rows = sorted(releases.published(game), key=_cursor, reverse=True)
        rows = [row for row in rows if not query.cursor or _cursor(row) < query.cursor]
        shown, language = rows[: query.limit], language_of(request)
        cursor = _cursor(shown[-1]) if len(rows) > len(shown) else None
        return Response(page(request, [_release(row, language) for row in shown], cursor))


class ReleaseFeed(ApiView):
    @operation(
        "getReleaseFeed",
        "Follow a game's releases in a feed reader",
        "Community",
        {200: (ATOM, str)},
        "ignored",
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str) -> HttpResponse:
        """The latest 50, as Atom. Put `?lang=` in the URL, since few readers send a language."""
        require_game(request, game)
        latest = list(releases.published(game)[:_IN_A_FEED])
        language = language_of(request)
        query = urlencode({"lang": language, **levels.as_query(request)})
        url = request.build_absolute_uri(f"{request.path}?{query}")
        feed = atom.feed(game, latest, url, language)
        return HttpResponse(feed, content_type=f"{ATOM}; charset=utf-8")


def _release(row: models.Release, language: Language) -> Release:
    notes = Text(row.notes_en, row.notes_ja).into(language)
    return {"version": row.version or None, "date": row.date, "notes": notes}


def _cursor(row: models.Release) -> str:
    """It sorts as the changelog does, and has the form of every other cursor."""
    return f"{row.date.toordinal():07}_{row.version_order:016x}{row.id.hex[:16]}"
