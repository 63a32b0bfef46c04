"""Keeps a long history as cheap to read as a short one.

Once a match is over, what lists and statistics need of it can't change. Archiving copies that to
the player's `Participant` row, where one index orders it and `ResultCount` adds it up. A reader
takes the archive's answer, and works out the few rows outside it from their matches.

The player's own requests do the archiving, a batch at a time, whichever release wrote the rows. So
no move pays for it, and no migration has to.
"""

from typing import NamedTuple
from uuid import UUID

from django.db import DatabaseError, connection, transaction
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, Value, When

from config.base import database
from config.base.statements import as_uuid, column_values, select
from games.models import Hint, Match, Participant

# Up to this many of a player's past matches may wait outside the archive.
MOST_WAITING = 20
_BATCH = 500
_UNARCHIVED = (
    "SELECT id, match_id, active FROM games_participant WHERE player_id = %s AND ended_as = ''"
)


class Recent(NamedTuple):
    """A `Participant` row that is not archived."""

    id: int
    match_id: UUID
    active: bool


def unarchived(player_id: UUID) -> QuerySet[Participant]:
    """Every match that is not over is among these."""
    return Participant.objects.filter(player_id=player_id, ended_as="")


def recent(player_id: UUID, *, batches: int | None = None) -> list[Recent]:
    """The player's rows outside the archive. If too many are waiting, they are archived first.

    Call it before reading the archive, so that a row which moves in between is not missed.
    """
    found = select(_UNARCHIVED, column_values(Participant, {"player_id": player_id}))
    rows = [Recent(id_, as_uuid(match_id), bool(active)) for id_, match_id, active in found]
    past = [row.id for row in rows if not row.active]
    if len(past) <= MOST_WAITING:
        return rows
    archived: set[int] = set()
    try:
        for first in range(0, len(past), _BATCH)[:batches]:
            archived.update(_archive(past[first : first + _BATCH]))
    except DatabaseError as error:
        # A database that is read-only for a while can still answer a list.
        if connection.in_atomic_block or not database.is_outage(error):
            raise
    return [row for row in rows if row.id not in archived]


def against() -> Case:
    """Whom a `Participant`'s result counts against in the statistics, or null if it doesn't count.

    Only a match's last human can take a hint, so a hint concerns whoever stayed to the end. Leaving
    always counts, or a hint would be a way to erase a loss.
    """
    opponents = Case(When(people__gt=1, then=Value("people")), default=F("cpu_level"))
    real = _its_match().filter(practice=False).annotate(opponents=opponents)
    hinted = Exists(Hint.objects.filter(match_id=OuterRef("match_id")))
    return Case(When(Q(left=True) | ~hinted, then=Subquery(real.values("opponents"))))


def of_its_match(column: str) -> Subquery:
    return Subquery(_its_match().values(column))


def _its_match() -> QuerySet[Match]:
    return Match.objects.filter(id=OuterRef("match_id"))


def _archive(ids: list[int]) -> list[int]:
    """Archive those of the rows whose match is over, and return their ids."""
    rows = Participant.objects.filter(id__in=ids).alias(status=of_its_match("status"))
    # Looking first spares SQLite's write lock while the others play on in matches that were left.
    over = list(rows.filter(status__in=Match.OVER).values_list("id", flat=True))
    if not over:
        return []
    with transaction.atomic():
        # A row that is being purged is passed over, so that the two can't deadlock.
        free = Participant.objects.filter(id__in=over).select_for_update(skip_locked=True)
        locked = list(free.values_list("id", flat=True))
        Participant.objects.filter(id__in=locked).update(
            ended_as=of_its_match("status"),
            game=of_its_match("game"),
            rules_version=of_its_match("rules_version"),
            api_level=of_its_match("api_level"),
            match_created_at=of_its_match("created_at"),
            against=against(),
        )
    return locked
