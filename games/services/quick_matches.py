"""Playing whoever is waiting.

The database allows one waiting match for each `quick_preset` and set of rules. Someone who can't
sit there, because of a block or a removal, opens a further table, as "basic#2" and so on. Anyone
else may join them. An earlier release starts such a table on time, but seats nobody at it.

Those who want a rated match wait apart from the others, at "basic:rated".
"""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction

from community.services import players
from config.base import idempotency
from games.engine.contract import Game
from games.models import Match
from games.services import access, admission, creating, presence, seating

QUICK_SEATS = 4
_TABLE_NUMBER = "#"


class Wish(NamedTuple):
    """Players with the same wish are seated together."""

    game: Game[Any]
    preset: str
    rated: bool = False

    @property
    def table_name(self) -> str:
        return f"{self.preset}:rated" if self.rated else self.preset


@transaction.atomic
def join(player_id: UUID, wish: Wish, key: idempotency.Key | None, level: int) -> Match:
    players.lock(player_id)
    match_id = idempotency.once(player_id, key, lambda: _seat(player_id, wish).id)
    return access.find(match_id, player_id, level)


def _seat(player_id: UUID, wish: Wish) -> Match:
    while True:
        try:
            # A try that fails gives up its locks, so the next one takes them in order again.
            with transaction.atomic():
                tables = _waiting_tables(player_id, wish)
                table = _choose(tables, player_id) or _new_table(wish, tables)
                return seating.sit_down(table, player_id)
        except IntegrityError as error:
            if not _someone_opened_one(error):
                raise


def _waiting_tables(player_id: UUID, wish: Wish) -> list[Match]:
    """They are locked, and those who have gone silent have lost their seats."""
    game, preset, _ = wish
    # Another release, or a client of another level, may mean other rules by the same preset.
    alike = {"game": game.id, "rules_version": game.rules_version, "rules": game.rules(preset)}
    # SQLite uses the partial index only if the query repeats its condition.
    waiting = access.locked().filter(**alike, status=Match.Status.WAITING).exclude(quick_preset="")
    tables = [
        presence.call_roll(presence.heard_from(table, player_id), someone_came=True)
        for table in waiting.order_by("id")
        if table.quick_preset.partition(_TABLE_NUMBER)[0] == wish.table_name
    ]
    return [table for table in tables if not table.over]


def _choose(tables: Sequence[Match], player_id: UUID) -> Match | None:
    """The table that the player already sits at, or else the oldest that they may sit at."""
    in_order = sorted(tables, key=lambda each: (each.seat_of(player_id) is None, each.created_at))
    return next((each for each in in_order if not admission.refusal_to_seat(each, player_id)), None)


def _new_table(wish: Wish, others: Sequence[Match]) -> Match:
    game, preset, rated = wish
    settings = creating.Settings(
        game=game.id,
        players=QUICK_SEATS,
        rounds=int(game.rounds.default),
        rules=game.rules(preset),
        humans=QUICK_SEATS,
        rated=rated,
        rules_version=game.rules_version,
    )
    match, taken = creating.unsaved_match(settings), {each.quick_preset for each in others}
    names = (wish.table_name + ("" if n == 1 else f"{_TABLE_NUMBER}{n}") for n in count(1))
    match.quick_preset = next(name for name in names if name not in taken)
    return match


def _someone_opened_one(error: IntegrityError) -> bool:
    """Only PostgreSQL can get here: SQLite runs one writing transaction at a time."""
    return "one_waiting_quick_match" in str(error)
