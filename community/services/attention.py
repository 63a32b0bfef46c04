"""What needs a moderator, and why. Everything here only reads."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Prefetch, Q, QuerySet, Sum
from django.utils import timezone

from community.models import (
    AuthorCount,
    BugReport,
    Comment,
    CommentCount,
    CommentFlag,
    Decision,
    NameFlag,
    Player,
    Refusal,
)


class Waiting(NamedTuple):
    comments: int
    # Those of the comments that are hidden until someone decides.
    held: int
    names: int
    bug_reports: int


@dataclass
class History:
    """A player's record. Undone decisions don't count, and refusals go back 7 days."""

    comments: int = 0
    removed: int = 0
    refusals: int = 0
    mutes: int = 0
    name_resets: int = 0


def comments() -> QuerySet[Comment]:
    """The queue, gravest first, with each comment's author, parent and `flags` loaded.

    A comment's `attention` says why it is here. If the filter flagged it, `filter_reason` and
    `matched` say more, and `reasons(comment.flags.all())` sums up the players' reports.
    """
    queued = Comment.objects.exclude(attention="")
    loaded = queued.select_related("author", "parent__author").prefetch_related("flags")
    return loaded.order_by("-gravity", "created_at", "id")


def names() -> QuerySet[Player]:
    """Players whose name has open reports, which are loaded as `player.open_flags`."""
    flags = NameFlag.objects.filter(closed_in=None)
    reported = Player.objects.filter(id__in=flags.values("player_id")).order_by("created_at", "id")
    return reported.prefetch_related(Prefetch("name_flags", flags, to_attr="open_flags"))


def reasons(flags: Iterable[CommentFlag | NameFlag]) -> list[tuple[str, int]]:
    """Each reason's label and how often it was given, commonest first."""
    return Counter(flag.get_reason_display() for flag in flags).most_common()


def waiting() -> Waiting:
    return Waiting(
        comments=comments().count(),
        held=CommentCount.total(status=Comment.Status.HELD),
        names=names().count(),
        bug_reports=BugReport.objects.filter(status=BugReport.Status.NEW).count(),
    )


def muted_longer_than(duration: timedelta, player_ids: Iterable[UUID]) -> set[UUID]:
    muted = Player.objects.filter(id__in=player_ids, muted_until__gt=timezone.now() + duration)
    return set(muted.values_list("id", flat=True))


def renamed_since(when: datetime, player_ids: Collection[UUID]) -> set[UUID]:
    """The players whose name has been reset since then, or who took a name that needs a look."""
    taken = NameFlag.objects.filter(reporter=None)
    reset = Decision.objects.filter(action=Decision.Action.RESET_NAME, undone_at=None)
    recent = Q(player__in=player_ids, created_at__gt=when)
    return {
        player
        for rows in (taken, reset)
        for player in rows.filter(recent).values_list("player", flat=True)
    }


def histories(player_ids: Iterable[UUID | None]) -> dict[UUID, History]:
    """Read the records of a whole page of players in three queries."""
    ids = {id for id in player_ids if id}
    counts: dict[UUID, Counter[str]] = defaultdict(Counter)
    written = AuthorCount.objects.filter(author_id__in=ids).values_list("author_id")
    refused = Refusal.objects.filter(player_id__in=ids).values_list("player_id")
    decided = Decision.objects.filter(player_id__in=ids, undone_at=None)
    for id, count in written.annotate(Sum("count")):
        counts[id]["comments"] = count
    for id, count in refused.annotate(Count("pk")):
        counts[id]["refusals"] = count
    for id, action, count in decided.values_list("player_id", "action").annotate(Count("pk")):
        counts[id][action] = count
    return {id: _history(counts[id]) for id in ids}


def _history(counts: Counter[str]) -> History:
    return History(
        comments=counts["comments"],
        removed=max(0, counts[Decision.Action.REMOVE] - counts[Decision.Action.RESTORE]),
        refusals=counts["refusals"],
        mutes=counts[Decision.Action.MUTE],
        name_resets=counts[Decision.Action.RESET_NAME],
    )
