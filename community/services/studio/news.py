"""The community's events: `comment.replied` and `moderation.needed`."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from community.models import BugReport, Comment, NameFlag, ServerEvent
from community.services.studio import events

# These are written out, because reversing them would load every view into a worker.
_COMMENT_PAGE = "/admin/community/comment/{}/change/"
_BUG_REPORT_PAGE = "/admin/community/bugreport/{}/change/"
_QUEUE_PAGE = "/admin/queue/"
_NAMES_PAGE = "/admin/queue/names/"


def became_public(comments: Iterable[Comment]) -> None:
    replies = [comment for comment in comments if comment.parent_id]
    if not replies:
        return
    # A player whose adult has turned comments off must not be called to one.
    parents = Comment.objects.filter(
        id__in={reply.parent_id for reply in replies}, author__uses_comments=True
    )
    authors: dict[UUID | None, UUID | None] = dict(parents.values_list("id", "author"))
    events.record(
        ServerEvent.Type.COMMENT_REPLIED,
        [
            {"comment": r.id, "parent": r.parent_id, "player": authors.get(r.parent_id)}
            for r in replies
        ],
    )


def comments_joined_the_queue(comment_ids: Iterable[UUID]) -> None:
    _needed("comment", map(_COMMENT_PAGE.format, comment_ids))


def imported_comments_joined_the_queue() -> None:
    """One event stands for them all, since there may be thousands."""
    _needed("comment", [_QUEUE_PAGE])


@contextmanager
def if_names_join_the_queue(player_ids: Collection[UUID | None]) -> Iterator[None]:
    """Wrap what opens reports of these players' names. The players must be locked."""
    reports = NameFlag.objects.filter(player__in=player_ids, closed_in=None)
    before = set(reports.values_list("player", flat=True))
    yield
    joined = set(reports.values_list("player", flat=True)) - before
    _needed("name", [_NAMES_PAGE] * len(joined))


def bug_report_came(report: BugReport) -> None:
    _needed("bug_report", [_BUG_REPORT_PAGE.format(report.id)])


def _needed(kind: str, paths: Iterable[str]) -> None:
    events.record(ServerEvent.Type.MODERATION_NEEDED, [{"kind": kind, "url": p} for p in paths])
