from datetime import datetime
from typing import Annotated

from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community import models
from community.api.common import about
from community.services import notices
from config.base.language import language_of
from config.base.operations import operation
from config.base.pagination import PageQuery, page_of, paginate
from config.base.problems import NOT_FOUND
from config.base.text import Language, Text
from config.base.views import ApiView


class Notice(TypedDict):
    """A page that the operator writes."""

    slug: str
    title: str
    body: Annotated[str, about("Markdown. Render it with raw HTML turned off.")]
    updated_at: datetime


class Notices(ApiView):
    @operation(
        "listNotices",
        "List the notices",
        "Community",
        {200: page_of("NoticePage", Notice)},
        "ignored",
        query=PageQuery,
    )
    def get(self, request: Request, query: PageQuery) -> Response:
        """Every published notice, with its text."""
        rows, language = notices.published(), language_of(request)
        return Response(
            paginate(request, query, rows, lambda page: [_notice(row, language) for row in page])
        )


class OneNotice(ApiView):
    @operation(
        "getNotice", "Read a notice", "Community", {200: Notice}, "ignored", errors=[NOT_FOUND]
    )
    def get(self, request: Request, slug: str) -> Response:
        """A new install has `comment-rules`, `privacy` and `streaming`."""
        if not (notice := notices.published().filter(slug=slug).first()):
            raise NOT_FOUND()
        return Response(_notice(notice, language_of(request)))


def _notice(row: models.Notice, language: Language) -> Notice:
    return {
        "slug": row.slug,
        "title": Text(row.title_en, row.title_ja).into(language),
        "body": Text(row.body_en, row.body_ja).into(language),
        "updated_at": row.updated_at,
    }
