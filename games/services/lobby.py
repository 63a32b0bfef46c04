"""The ways to a table with other people. Each may be repeated, and then gives the same seat."""

from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from community.services import players
from config.base import idempotency
from games.engine.contract import Game
from games.models import Match
from games.services import access, creating, invitations, listing, presence, problems, seating
from games.services.changes import Change

QUICK_SEATS = 4


def public_matches(status: str, level: int) -> QuerySet[Match]:
    listed = listing.listed_at(level).filter(public=True, status=status)
    return listed.filter(is_rematch=False) if status == Match.Status.WAITING else listed


@transaction.atomic
def join(match_id: UUID, player_id: UUID, level: int) -> Match:
    players.lock(player_id)
    match = access.find(match_id, player_id, level, lock=True)
    if match.is_rematch and match.seat_of(player_id) is None:
        raise problems.MATCH_FULL()
    return seating.sit_down(match, player_id)


@transaction.atomic
def join_by_code(typed: str, player_id: UUID, level: int) -> Match | None:
    """Returns None for a code that was never issued."""
    players.lock(player_id)
    match = invitations.find(typed, player_id, level, lock=True)
    return match and seating.sit_down(match, player_id)


@transaction.atomic
def quick(
    player_id: UUID, game: Game[Any], preset: str, key: idempotency.Key | None, level: int
) -> Match:
    players.lock(player_id)
    match_id = idempotency.once(player_id, key, lambda: _quick_seat(player_id, game, preset).id)
    return access.find(match_id, player_id, level)


def _quick_seat(player_id: UUID, game: Game[Any], preset: str) -> Match:
    # Another release, or a client of another level, may mean other rules by the same preset.
    alike = {"game": game.id, "rules_version": game.rules_version, "rules": game.rules(preset)}
    waiting = access.locked().filter(**alike, quick_preset=preset, status=Match.Status.WAITING)
    # SQLite uses the partial index only if the query repeats its condition.
    waiting = waiting.exclude(quick_preset="")
    if queue := waiting.first():
        presence.call_roll(presence.heard_from(queue, player_id), someone_came=True)
    while (match := waiting.all().first()) is None:
        try:
            with transaction.atomic():
                return seating.sit_down(_new_quick_match(game, preset), player_id)
        except IntegrityError as error:
            if not _someone_opened_one(error):
                raise
    return seating.sit_down(match, player_id)


def _someone_opened_one(error: IntegrityError) -> bool:
    """Only PostgreSQL can get here: SQLite runs one writing transaction at a time."""
    return "one_waiting_quick_match" in str(error)


def _new_quick_match(game: Game[Any], preset: str) -> Match:
    settings = creating.Settings(
        game=game.id,
        players=QUICK_SEATS,
        rounds=int(game.rounds.default),
        rules=game.rules(preset),
        humans=QUICK_SEATS,
        rules_version=game.rules_version,
    )
    match = creating.unsaved_match(settings)
    match.quick_preset = preset
    return match


@transaction.atomic
def start(match_id: UUID, player_id: UUID, level: int) -> Match:
    match = presence.heard_from(access.find(match_id, player_id, level, lock=True), player_id)
    seat = match.seat_of(player_id)
    if seat is None or seat != match.host:
        raise problems.NOT_HOST()
    if match.status == Match.Status.WAITING:
        start_with_cpus(match)
    elif match.state is None:
        raise problems.MATCH_NOT_PLAYING()
    return match


def start_with_cpus(match: Match) -> None:
    change = Change(match)
    match.seats = [
        seating.empty_seat(for_human=False) if seat["kind"] == "open" else seat
        for seat in match.seats
    ]
    change.set(people=len(match.humans))
    change.start()
    change.save()
