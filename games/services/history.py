"""A player's matches as light rows. The database picks a few values out of each state."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, QuerySet

from config.base.pagination import Span
from games.models import Match
from games.services import listing, unreadable

_COLUMNS = ("game", "status", "rounds", "seats", "created_at", "changed_at", "ended_at")
_KIND = ("daily", "rated", "rating_changes")
_SETUP = ("rules", "options_at_default", "rules_version", "api_level", "seed", "deck")


class Standing(NamedTuple):
    seat: int
    round: int
    your_turn: bool
    rank: int | None
    score: int


def rows_of(wanted: listing.Wanted, span: Span) -> QuerySet[Match]:
    """Someone who left before the deal never played, so that match is not in their history."""
    rows = listing.matches_of(wanted, span, dealt_in=True).only(*_COLUMNS, *_KIND, *_SETUP)
    annotated: QuerySet[Match] = rows.annotate(
        own_seat=F("participants__seat"),
        own_rank=F("participants__rank"),
        own_score=F("participants__score"),
        stored_round=F("state__round"),
        stored_scores=F("state__scores"),
        stored_to_move=F("state__to_move"),
    )
    return annotated


def standings(rows: Sequence[Any]) -> list[Standing]:
    """How the player stands in each of these rows, which must come from `rows_of`."""
    playing = [row for row in rows if row.status == Match.Status.PLAYING]
    to_move = {row.id: row.stored_to_move for row in playing}
    to_move |= _work_out_turns([id_ for id_, seat in to_move.items() if seat is None])
    return [
        Standing(
            row.own_seat,
            row.stored_round or 0,
            to_move.get(row.id) == row.own_seat,
            row.own_rank,
            _score(row),
        )
        for row in rows
    ]


def _score(row: Any) -> int:
    if row.own_score is not None:
        return int(row.own_score)
    return int(row.stored_scores[row.own_seat]) if row.stored_scores else 0


def _work_out_turns(match_ids: list[UUID]) -> dict[UUID, int | None]:
    """The first release didn't store whose turn it is. A match's next move puts that right."""
    matches = Match.objects.filter(id__in=match_ids)
    return {match.id: match.to_move for match in matches if unreadable.can_read(match)}
