"""A match's history: one row for each step while it is played, and one packed row afterwards."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db import models, transaction
from pydantic_core import from_json, to_json

from config.base.statements import column_values, execute, json_text, on_postgresql, select
from games.engine.contract import Action
from games.engine.events import Json
from games.models.unreadable import Unreadable

# Format 1 is zlib over a JSON array that holds each step as an array of `StoredStep`'s fields.
PACKED_FORMAT = 1
# A packed row has the version of its last step, so it may hold wanted steps and lie beyond them.
_BETWEEN = (
    "SELECT version, events, seat, action, actor, sent_version, packed FROM games_step"
    " WHERE match_id = %s AND version > %s AND (version <= %s OR packed IS NOT NULL)"
    " ORDER BY version"
)
_CLAIM = (
    "UPDATE games_match SET packed_format = %s"
    " WHERE id = (SELECT id FROM games_match WHERE id = %s AND packed_format IS NULL {locking})"
)
_DELETE = "DELETE FROM games_step WHERE match_id = %s AND version <= %s"
_INSERT_PACKED = (
    "INSERT INTO games_step (match_id, version, events, actor, packed) VALUES (%s, %s, %s, '', %s)"
)


class Step(models.Model):
    """One committed change to a match: its events, and the action behind them if there was one.

    Read steps with `Match.steps_after`, because a row may be a packed one.
    """

    class Actor(models.TextChoices):
        HUMAN = "human"
        CPU = "cpu"
        CLOCK = "clock"

    pk = models.CompositePrimaryKey("match_id", "version")
    match = models.ForeignKey("games.Match", models.CASCADE, related_name="steps", db_index=False)
    # The number of its last event.
    version = models.PositiveIntegerField()
    events = models.JSONField()
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.JSONField(null=True)
    actor = models.CharField(max_length=5, choices=Actor, blank=True)
    # The version that a human's request named. A retry is recognised by it.
    sent_version = models.PositiveIntegerField(null=True)
    # Set in a row that stands for every step up to its version. Being in this table, it is purged
    # with its match by a release that knows nothing of packing.
    packed = models.BinaryField(null=True)

    def __str__(self) -> str:
        return f"step {self.version} of {self.match_id}"


class StoredStep(NamedTuple):
    """A step as it is read, from either kind of row. Its fields are those of `Step`."""

    version: int
    events: list[Json]
    seat: int | None
    action: Action | None
    actor: str
    sent_version: int | None


def read_steps(match_id: UUID, after: int, up_to: int) -> list[StoredStep]:
    """The steps whose versions are above `after` and at most `up_to`. Raises Unreadable.

    One statement reads both kinds of row, so it sees a match either before or after its packing.
    """
    rows = select(_BETWEEN, [*column_values(Step, {"match_id": match_id}), after, up_to])
    steps: list[StoredStep] = []
    for version, events, seat, action, actor, sent_version, packed in rows:
        if packed is None:
            action = action and from_json(action)
            steps.append(StoredStep(version, from_json(events), seat, action, actor, sent_version))
        else:
            every_step = _unpacked(from_json(events), packed)
            steps += [step for step in every_step if after < step.version <= up_to]
    return steps


def store_packed(match_id: UUID, steps: Sequence[StoredStep]) -> bool:
    """Replace a match's steps with one row. Returns False if it is packed already, or locked.

    Every match comes through here, so its SQL is written by hand like a move's.
    """
    [id_], packed = column_values(Step, {"match_id": match_id}), zlib.compress(to_json(steps))
    claim = _CLAIM.format(locking="FOR NO KEY UPDATE SKIP LOCKED" if on_postgresql() else "")
    # `events` holds the format in place of a list. So a release that knows nothing of packing
    # fails on this row, and doesn't store a review of a match in which nothing happened.
    header = json_text({"format": PACKED_FORMAT})
    with transaction.atomic():
        claimed = bool(execute(claim, [PACKED_FORMAT, id_]))
        if claimed and steps:
            execute(_DELETE, [id_, steps[-1].version])
            execute(_INSERT_PACKED, [id_, steps[-1].version, header, packed])
    return claimed


def _unpacked(header: dict[str, Any], packed: bytes) -> list[StoredStep]:
    if header["format"] != PACKED_FORMAT:
        raise Unreadable("its steps are packed in a newer format")
    try:
        return [StoredStep(*step) for step in from_json(zlib.decompress(packed))]
    except (zlib.error, ValueError, TypeError):
        # The error itself is dropped, because it may quote a hand.
        raise Unreadable("its packed steps are damaged") from None
