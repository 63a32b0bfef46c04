"""Comments and players as cards, with all that a decision needs, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest

from community.admin.deciding import AT_ONCE
from community.models import Comment, Decision, NameFlag, Player
from community.services import attention, reply_probes

PER_PAGE = 25
REPLIES_SHOWN = 3
Card = dict[str, Any]


def loaded(comments: QuerySet[Comment]) -> QuerySet[Comment]:
    return comments.select_related("author", "parent__author").prefetch_related("flags")


def with_open_flags(players: QuerySet[Player]) -> QuerySet[Player]:
    flags = NameFlag.objects.filter(closed_in=None)
    return players.prefetch_related(Prefetch("name_flags", flags, to_attr="open_flags"))


def of_comments(comments: Iterable[Comment], *, threads: bool = True) -> list[Card]:
    rows = list(comments)
    histories = attention.histories(comment.author_id for comment in rows)
    replies = _latest_replies({c.parent_id or c.id for c in rows}) if threads else {}
    return [
        {
            "comment": comment,
            "id": str(comment.id),
            "reasons": attention.reasons(comment.flags.all()),
            "history": histories.get(comment.author_id) if comment.author_id else None,
            **(_around(comment, replies[comment.parent_id or comment.id]) if threads else {}),
        }
        for comment in rows
    ]


def of_players(players: Iterable[Player]) -> list[Card]:
    rows: list[Any] = list(players)
    histories = attention.histories(player.id for player in rows)
    return [
        {
            "player": player,
            "id": str(player.id),
            "reasons": attention.reasons(f for f in player.open_flags if f.reporter_id),
            "filter_reasons": attention.reasons(f for f in player.open_flags if _by_filter(f)),
            "renamed": any(f.reason == NameFlag.RENAMED for f in player.open_flags),
            "history": histories[player.id],
        }
        for player in rows
    ]


def selection(shown: list[Card], rows: QuerySet[Any]) -> dict[str, Any]:
    """The ids that "select all" sends. They are read now, so no later arrival is selected."""
    everything = [str(pk) for pk in rows.values_list("pk", flat=True)[:AT_ONCE]]
    return {"cards": shown, "page_ids": [card["id"] for card in shown], "all_ids": everything}


def decisions(request: HttpRequest, which: Q) -> QuerySet[Decision]:
    """The latest decisions, for the side column of a thread's or a player's page."""
    if not request.user.has_perm("community.view_decision"):
        return Decision.objects.none()
    return Decision.objects.filter(which).order_by("-id")[:20]


def _by_filter(flag: NameFlag) -> bool:
    return not flag.reporter_id and flag.reason != NameFlag.RENAMED


def _latest_replies(thread_ids: set[UUID]) -> dict[UUID | None, list[Any]]:
    if not thread_ids:
        return {}
    ids = reply_probes.latest_of_each_status(thread_ids, REPLIES_SHOWN)
    rows = Comment.objects.filter(id__in=ids).annotate(in_thread=reply_probes.ALL_IN_THREAD)
    by_thread: dict[UUID | None, list[Any]] = defaultdict(list)
    # These are the latest of each status, so a thread may have more of them than are shown.
    for reply in rows.select_related("author").order_by("created_at"):
        by_thread[reply.parent_id] = [*by_thread[reply.parent_id], reply][-REPLIES_SHOWN:]
    return by_thread


def _around(comment: Comment, replies: list[Any]) -> Card:
    others = [reply for reply in replies if reply.id != comment.id]
    earlier = [reply for reply in others if reply.created_at < comment.created_at]
    return {
        "earlier": [comment.parent, *earlier] if comment.parent else [],
        "later": [reply for reply in others if not comment.parent or reply not in earlier],
        "replies": replies[0].in_thread if replies else 0,
    }
