"""Which comments a viewer sees.

A public reply is always reachable, because a parent that can't be read stays as a placeholder.
So the number of public rows is the number of comments that anyone can read. A block takes
the other player's comments out of that, as if they had been removed.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from community.models import Comment
from community.services import blocks, reply_probes
from community.services.viewers import Viewer
from config.base.pagination import Span
from config.base.problems import NOT_FOUND

PREVIEW = 3


class Replies(NamedTuple):
    total: int
    earliest: Sequence[Comment]


def of_game(game: str, viewer: Viewer) -> QuerySet[Comment]:
    return _shown(viewer).filter(game=game, parent=None)


def find(comment_id: UUID, viewer: Viewer) -> Comment:
    comment = _shown(viewer).filter(id=comment_id).first()
    if comment is None:
        raise NOT_FOUND()
    return comment


def game_of(comment_id: UUID) -> str | None:
    return Comment.objects.filter(id=comment_id).values_list("game", flat=True).first()


def replies_to(comment: Comment, viewer: Viewer, span: Span) -> QuerySet[Comment]:
    """A shortlist for `paginate`. Check each with `can_read`: it may just have been removed."""
    parts = [span.of(part.filter(parent=comment)) for part in _readable_parts(viewer)]
    ids = [id_ for part in parts for id_ in part.values_list("id", flat=True)]
    return Comment.objects.filter(id__in=ids).select_related("author")


def written_by(viewer: Viewer) -> QuerySet[Comment]:
    return _all(viewer).filter(_readable(viewer), author=viewer.id).select_related("author")


def previews(comments: list[Comment], viewer: Viewer) -> dict[UUID, Replies]:
    """In one query, so that each total agrees with the replies beside it."""
    if not comments or not viewer.uses_comments:
        return {}
    ids = [comment.id for comment in comments]
    shown = Comment.objects.filter(id__in=reply_probes.earliest_readable(ids, PREVIEW, viewer))
    rows = shown.annotate(public_replies=reply_probes.public_in_thread(viewer))
    by_thread = defaultdict(list)
    for reply in rows.select_related("author").order_by("created_at", "id"):
        by_thread[reply.parent_id].append(reply)
    return {id_: _preview(by_thread[id_]) for id_ in ids}


def _preview(replies: list[Any]) -> Replies:
    """`replies` has the thread's first public ones, and all the viewer's held ones."""
    public = replies[0].public_replies if replies else 0
    held = sum(reply.status == Comment.Status.HELD for reply in replies)
    return Replies(public + held, replies[:PREVIEW])


def _shown(viewer: Viewer) -> QuerySet[Comment]:
    shown = _readable(viewer)
    for part in _readable_parts(viewer):
        # PostgreSQL may answer an EXISTS here by reading every reply into a hash table.
        a_reply = Subquery(part.filter(parent=OuterRef("id")).values("id")[:1])
        shown |= Q(IsNull(a_reply, False))
    return _all(viewer).filter(shown).select_related("author")


def _all(viewer: Viewer) -> QuerySet[Comment]:
    return Comment.objects.all() if viewer.uses_comments else Comment.objects.none()


def _readable_parts(viewer: Viewer) -> list[QuerySet[Comment]]:
    """The two halves of `_readable`. An index can serve each of them, but not both at once."""
    public = Comment.objects.filter(_public(viewer))
    own_held = Comment.objects.filter(status=Comment.Status.HELD, author=viewer.id)
    return [public, own_held] if viewer.id else [public]


def _readable(viewer: Viewer) -> Q:
    """`Viewer.can_read`, as a query."""
    public = _public(viewer)
    return public | Q(status=Comment.Status.HELD, author=viewer.id) if viewer.id else public


def _public(viewer: Viewer) -> Q:
    public = Q(status=Comment.Status.PUBLIC)
    return public & ~blocks.is_apart("author", viewer.id) if viewer.id and viewer.hidden else public
