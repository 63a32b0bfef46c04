"""Which comments a viewer sees.

A public reply is always reachable, because a parent that can't be read stays as a placeholder.
So the number of public rows is the number of comments that anyone can read.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from community.models import Comment
from config.base.problems import NOT_FOUND

PREVIEW = 3


class Replies(NamedTuple):
    total: int
    earliest: Sequence[Comment]


def of_game(game: str, viewer_id: UUID | None) -> QuerySet[Comment]:
    return _shown(viewer_id).filter(game=game, parent=None)


def find(comment_id: UUID, viewer_id: UUID | None) -> Comment:
    comment = _shown(viewer_id).filter(id=comment_id).first()
    if comment is None:
        raise NOT_FOUND()
    return comment


def game_of(comment_id: UUID) -> str | None:
    return Comment.objects.filter(id=comment_id).values_list("game", flat=True).first()


def replies_to(comment: Comment, viewer_id: UUID | None) -> QuerySet[Comment]:
    return Comment.objects.filter(_readable(viewer_id), parent=comment).select_related("author")


def written_by(player_id: UUID) -> QuerySet[Comment]:
    return Comment.objects.filter(_readable(player_id), author=player_id).select_related("author")


def previews(comments: list[Comment], viewer_id: UUID | None) -> dict[UUID, Replies]:
    """In one query, so that each total agrees with the replies beside it."""
    rows = Comment.objects.filter(_readable(viewer_id), parent__in=comments).annotate(
        place=Window(RowNumber(), partition_by=F("parent"), order_by=["created_at", "id"]),
        total=Window(Count("id"), partition_by=F("parent")),
    )
    earliest, totals = defaultdict(list), {}
    for reply in rows.filter(place__lte=PREVIEW).select_related("author").order_by("place"):
        earliest[reply.parent_id].append(reply)
        totals[reply.parent_id] = reply.total
    return {c.id: Replies(totals.get(c.id, 0), earliest[c.id]) for c in comments}


def _shown(viewer_id: UUID | None) -> QuerySet[Comment]:
    replies = Comment.objects.filter(_readable(viewer_id), parent=OuterRef("id"))
    return Comment.objects.filter(_readable(viewer_id) | Exists(replies)).select_related("author")


def _readable(viewer_id: UUID | None) -> Q:
    """`Comment.readable_by`, as a query."""
    public = Q(status=Comment.Status.PUBLIC)
    return public | Q(status=Comment.Status.HELD, author=viewer_id) if viewer_id else public
