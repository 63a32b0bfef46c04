"""Everything that one player wrote, in the order in which they wrote it."""

from heapq import merge
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import QuerySet

from community.models import BugReport, Comment, Player, Refusal


class Entry(NamedTuple):
    # "comment", "refusal" or "bug_report".
    kind: str
    row: Comment | Refusal | BugReport


class Conversation:
    """Newest first, so that a paginator's first page is the latest. It has only `kinds`."""

    def __init__(self, player: Player, kinds: set[str]) -> None:
        sources: dict[str, QuerySet[Any]] = {
            "comment": player.comments.select_related("parent__author"),
            "refusal": player.refusals.all(),
            "bug_report": player.bug_reports.all(),
        }
        self._sources = {kind: rows for kind, rows in sources.items() if kind in kinds}

    def __len__(self) -> int:
        return sum(rows.count() for rows in self._sources.values())

    def __getitem__(self, page: slice) -> list[Entry]:
        """Only the times are read for the earlier pages, and whole rows for this one."""
        latest = (self._times(kind, page.stop) for kind in self._sources)
        wanted = list(islice(merge(*latest, reverse=True), page.start, page.stop))
        found = {
            kind: rows.in_bulk([pk for _, its_kind, pk in wanted if its_kind == kind])
            for kind, rows in self._sources.items()
        }
        return [Entry(kind, found[kind][pk]) for _, kind, pk in wanted if pk in found[kind]]

    def _times(self, kind: str, how_many: int) -> list[tuple[Any, str, Any]]:
        rows = self._sources[kind].order_by("-created_at", "-pk").values_list("created_at", "pk")
        return [(when, kind, pk) for when, pk in rows[:how_many]]
