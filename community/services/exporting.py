"""What is stored about one player, a bounded part at a time.

Each list names the columns that may leave, so a new column stays in until someone adds it here.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Model, QuerySet
from django.db.models.fields.json import KT

from community.models import (
    Block,
    BugReport,
    Comment,
    CommentFlag,
    Decision,
    NameFlag,
    Rating,
    RecoveryCode,
    Refusal,
    Token,
    TransferCode,
)
from config.base.pagination import Span, cursor_at

# Given a player, a position or "", and a size, it gives the rows after it, each with its position.
Read = Callable[[UUID, str, int], list[tuple[str, dict[str, Any]]]]


class Section(NamedTuple):
    """One list of the export: the rows of `model` whose `link` is the player."""

    model: type[Model]
    link: str
    read: Read


class Place(NamedTuple):
    """Where a part of the export begins."""

    section: str
    after: str = ""


def section(model: type[Model], link: str, *columns: str, **renamed: Any) -> Section:
    def read(player_id: UUID, after: str, size: int) -> list[tuple[str, dict[str, Any]]]:
        own = model._default_manager.filter(**{link: player_id})
        rows = own.values("pk", *columns, **renamed)
        by_number = model._meta.pk.get_internal_type() != "UUIDField"
        return (_by_number if by_number else by_time)(rows, after, size)

    return Section(model, link, read)


def by_time(rows: QuerySet[Any, Any], after: str, size: int) -> list[tuple[str, dict[str, Any]]]:
    """The rows must have `pk` and `created_at`."""
    found = span_after(after, size).of(rows)
    return [(cursor_at(row["created_at"], row.pop("pk")), row) for row in found]


def span_after(position: str, size: int) -> Span:
    return Span(position if "_" in position else None, size, oldest_first=True)


def _by_number(rows: QuerySet[Any, Any], after: str, size: int) -> list[tuple[str, dict[str, Any]]]:
    found = rows.filter(pk__gt=int(after) if after.isdigit() else 0).order_by("pk")[:size]
    return [(str(row.pop("pk")), row) for row in found]


SECTIONS = {
    "devices": section(Token, "player", "created_at"),
    "blocks": section(Block, "blocker", "created_at", player=F("blocked")),
    "ratings": section(Rating, "player", "game", "score", "rated_at"),
    "refusals": section(Refusal, "player", "kind", "game", "text", "reason", "created_at"),
    "comment_reports": section(CommentFlag, "reporter", "comment", "reason", "created_at"),
    "name_reports": section(NameFlag, "reporter", "player", "reason", "created_at"),
    "bug_reports": section(
        BugReport,
        "player",
        *("id", "game", "body", "status", "game_version", "client_version", "browser", "device"),
        "created_at",
        match=F("match_id"),
    ),
    # The moderator's name and note are theirs, and the note may say who made a report.
    "decisions": section(
        Decision,
        "player",
        *("action", "comment", "undone_at", "created_at"),
        name=KT("before__name"),
    ),
    "comments": section(
        Comment,
        "author",
        *("id", "game", "parent", "body", "status", "game_version", "created_at"),
    ),
}


def part(
    sections: Mapping[str, Section], player_id: UUID, start: Place | None, size: int
) -> tuple[dict[str, Sequence[Any]], Place | None]:
    """Up to `size` rows in all, list after list, and the place where the next part begins."""
    names = list(sections)
    lists: dict[str, Sequence[Any]] = {name: [] for name in names}
    first, after = start or Place(names[0])
    for name in names[names.index(first) :]:
        found = sections[name].read(player_id, after, size + 1)
        lists[name] = [row for _, row in found[:size]]
        if len(found) > size:
            return lists, Place(name, found[size - 1][0] if size else "")
        after, size = "", size - len(found)
    return lists, None


def transfer_code_expiry(player_id: UUID) -> datetime | None:
    own = TransferCode.objects.filter(player=player_id)
    return own.values_list("expires_at", flat=True).first()


def recovery_code_time(player_id: UUID) -> datetime | None:
    own = RecoveryCode.objects.filter(player=player_id)
    return own.values_list("created_at", flat=True).first()
