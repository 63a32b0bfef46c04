"""How to play each game, and the diagrams that go with it."""

from typing import Annotated
from urllib.parse import urlencode

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from config.base import levels
from config.base.language import language_of
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.views import ApiView
from games.api.shapes import about
from games.guides import contract, reading
from games.guides.registry import GUIDES
from games.services import catalogue

_SVG = "image/svg+xml"
_DIAGRAM_HEADERS = {
    # An hour, so that a picture doesn't outlive its text for long after an upgrade.
    "Cache-Control": "public, max-age=3600",
    "Vary": "Accept-Language",
}


class GuideSection(TypedDict):
    """One topic of a guide."""

    id: Annotated[str, about("The same in every language, so it can serve as an anchor.")]
    title: str
    body: Annotated[
        str,
        about(
            "Markdown with no raw HTML: `###` headings, paragraphs, lists, bold, tables, and "
            "images with alt text and an absolute URL."
        ),
    ]


class Guide(TypedDict):
    """How to play a game, in reading order."""

    sections: list[GuideSection]


class GameGuide(ApiView):
    @operation(
        "getGuide", "Read a game's guide", "Games", {200: Guide}, "ignored", errors=[NOT_FOUND]
    )
    def get(self, request: Request, game: str) -> Response:
        """The rules, tips and common questions, written for children and their parents."""
        guide, language = _guide(request, game), language_of(request)
        # An <img> sends no level, and the browser's language, which may not be the guide's.
        query = urlencode({"lang": language, **levels.as_query(request)})

        def url_of(diagram: str) -> str:
            return request.build_absolute_uri(f"{request.path}/{diagram}.svg?{query}")

        sections = reading.sections(guide, language, url_of)
        return Response({"sections": [section._asdict() for section in sections]})


class GuideDiagram(ApiView):
    @operation(
        "getGuideDiagram",
        "Read a diagram of a guide",
        "Games",
        {200: (_SVG, str)},
        "ignored",
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str, diagram: str) -> HttpResponse:
        """An SVG image, 360 pixels wide, that may be cached. The guide's text holds its URL."""
        guide = _guide(request, game)
        if diagram not in guide.diagrams:
            raise NOT_FOUND()
        image = reading.diagram(guide, diagram, language_of(request))
        return HttpResponse(image, content_type=f"{_SVG}; charset=utf-8", headers=_DIAGRAM_HEADERS)


def _guide(request: Request, game: str) -> contract.Guide:
    if catalogue.game_at(game, levels.level_of(request)).id not in GUIDES:
        raise NOT_FOUND()
    return GUIDES[game]
