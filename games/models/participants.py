from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db import models

from community.models import Player
from config.base.statements import Columns, among, column_values, execute, id_list, on_postgresql
from games.models.matches import Match


class Participant(models.Model):
    """A player who has or had a seat. It finds a player's matches and results."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="participants", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    # Null for someone who left before the start.
    seat = models.PositiveSmallIntegerField(null=True)
    left = models.BooleanField(default=False)
    # Still seated in a match that is not over.
    active = models.BooleanField(default=True)
    # The result, for statistics: set when the match is finished, or as last place on leaving.
    rank = models.PositiveSmallIntegerField(null=True)
    score = models.IntegerField(null=True)
    # When the player's client last asked about the match, while it waited for players or for this
    # player's decision. See `services.presence` and `services.waiting_turns`.
    heard_at = models.DateTimeField(null=True)
    # Whether that client kept a stream or a long poll open before the start.
    has_listened = models.BooleanField(default=False, db_default=False)
    # The latest rematch that this player asked for. It is not a foreign key, so that a release
    # without this column can still purge that match.
    rematch_id = models.UUIDField(null=True)
    # Set if the host removed this player from a seat, after which they can't come back.
    removed_at = models.DateTimeField(null=True, default=None, db_default=None)
    removed_from = models.SmallIntegerField(null=True, default=None, db_default=None)

    # The match's last status, or empty until `services.archive` fills in this and the rest.
    ended_as = models.CharField(max_length=10, default="", db_default="")
    game = models.CharField(max_length=20, default="", db_default="")
    rules_version = models.SmallIntegerField(null=True)
    api_level = models.SmallIntegerField(null=True)
    match_created_at = models.DateTimeField(null=True)
    # A CPU level or "people". It stays null if the statistics leave this match out.
    against = models.CharField(max_length=10, null=True)  # noqa: DJ001

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_in_a_match")
        ]
        indexes = [
            # It has every column that a list filters by. Otherwise PostgreSQL, which expects few
            # rows to pass so many conditions, may read a whole history and sort it.
            models.Index(
                fields=[
                    *("player", "ended_as", "game", "match_created_at", "match"),
                    *("seat", "api_level", "rules_version", "id"),
                ],
                name="participant_history",
            )
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.match_id}"


_PARTICIPANT = Columns(Participant)
_COMING_BACK = "ON CONFLICT (match_id, player_id) DO UPDATE SET " + ", ".join(
    f'"{name}" = excluded."{name}"'
    for name in ("seat", "left", "active", "heard_at", "has_listened")
)


def seat(match_id: UUID, player_id: UUID, number: int, now: datetime) -> None:
    """Record a player's seat. One who left before the start has a row already."""
    row = Participant(match_id=match_id, player_id=player_id, seat=number, heard_at=now)
    _PARTICIPANT.insert(row, _COMING_BACK)


def note_heard(match_id: UUID, player_id: UUID, now: datetime, *, listening: bool) -> None:
    which = column_values(
        Participant, {"heard_at": now, "match_id": match_id, "player_id": player_id}
    )
    execute(
        "UPDATE games_participant SET has_listened = has_listened OR %s, heard_at = %s"
        " WHERE match_id = %s AND player_id = %s",
        [listening, *which],
    )


def note_all_heard(pairs: Collection[tuple[UUID, UUID]], now: datetime) -> None:
    """Each pair is a match's id and a player's. A locked row is skipped, so it can't deadlock."""
    matches, players = zip(*pairs, strict=True)
    locking = " FOR NO KEY UPDATE SKIP LOCKED" if on_postgresql() else ""
    execute(
        "UPDATE games_participant SET heard_at = %s WHERE id IN (SELECT id FROM games_participant"
        f" WHERE {among('match_id')} AND {among('player_id')}{locking})",
        [*column_values(Participant, {"heard_at": now}), id_list(matches), id_list(players)],
    )


def store_result(match_id: UUID, number: int, rank: int, score: int) -> None:
    execute(
        'UPDATE games_participant SET active = false, "rank" = %s, score = %s'
        " WHERE match_id = %s AND seat = %s AND active",
        [rank, score, *column_values(Participant, {"match_id": match_id}), number],
    )
