"""A comment as one viewer sees it."""

from datetime import datetime
from typing import Annotated, Any, Literal, cast
from uuid import UUID

from rest_framework.request import Request
from typing_extensions import TypeAliasType, TypedDict

from community import models
from community.api.common import about
from community.services import threads, writing
from community.services.viewers import Viewer
from config.base.language import language_of
from config.base.pagination import page_of
from config.base.text import Language, Text

_STAFF = Text("Staff", "運営")
_ANONYMOUS = Text("Anonymous", "名前なし")
_NO_REPLIES = threads.Replies(0, [])

CommentStatus = TypeAliasType("CommentStatus", Literal["public", "held", "removed"])


class CommentAuthor(TypedDict):
    """Draw a staff badge from `staff`, never from the name."""

    id: Annotated[UUID | None, about("Null for staff, and for an author on the old site.")]
    name: str
    staff: bool


class Comment(TypedDict):
    """A comment or a reply. Only its author gets a `held` one; a `removed` one is a placeholder."""

    id: UUID
    game: str
    author: Annotated[CommentAuthor | None, about("Null in a placeholder.")]
    body: Annotated[str, about("Plain text, as typed: never show it as HTML or Markdown.")]
    parent: UUID | None
    yours: bool
    status: CommentStatus
    reply_count: Annotated[int, about("How many replies you can read.")]
    replies: Annotated[list["Comment"], about("The earliest three, oldest first.")]
    game_version: Annotated[str | None, about("The game's version when it was written.")]
    created_at: datetime


CommentPage = page_of("CommentPage", Comment)


def present(comments: list[models.Comment], request: Request, viewer: Viewer) -> list[Comment]:
    language = language_of(request)
    replies = threads.previews([c for c in comments if not c.parent_id], viewer)
    return [_comment(c, replies.get(c.id, _NO_REPLIES), viewer, language) for c in comments]


def _comment(
    row: models.Comment, replies: threads.Replies, viewer: Viewer, language: Language
) -> Comment:
    readable = viewer.can_read(row)
    return {
        "id": row.id,
        "game": row.game,
        "author": _author(row, language) if readable else None,
        # A comment that an earlier release stored may still be of any height.
        "body": writing.cut_down_to_size(row.body) if readable else "",
        "parent": row.parent_id,
        "yours": readable and viewer.id is not None and row.author_id == viewer.id,
        "status": cast(Any, row.status) if readable else "removed",
        "reply_count": replies.total,
        "replies": [_comment(each, _NO_REPLIES, viewer, language) for each in replies.earliest],
        "game_version": row.game_version or None,
        "created_at": row.created_at,
    }


def _author(row: models.Comment, language: Language) -> CommentAuthor:
    return {"id": row.author_id, "name": _name(row, language), "staff": row.staff}


def _name(row: models.Comment, language: Language) -> str:
    if row.author:
        return row.author.name
    if row.old_name and not row.old_name_refused:
        return row.old_name
    return (_STAFF if row.staff else _ANONYMOUS).into(language)
