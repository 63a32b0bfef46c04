"""Playing again. The old match's lock makes everyone who asks land in the same new one."""

from typing import cast
from uuid import UUID

from django.db import transaction

from community.services import players
from games.cpu.contract import Level
from games.engine.registry import GAMES
from games.models import Match
from games.services import access, creating, problems, seating
from games.services.changes import Change


@transaction.atomic
def rematch(match_id: UUID, player_id: UUID, level: int) -> Match:
    players.lock(player_id)
    old = access.find(match_id, player_id, level, lock=True)
    invited = _invited(old)
    if player_id not in invited:
        raise problems.NOT_SEATED()
    if not old.over:
        raise problems.MATCH_NOT_OVER()
    new = _on_offer(old) or _next(old, len(invited))
    access.require_fit(new, level)
    if new.seat_of(player_id) is None:
        seating.sit_down(new, player_id)
        change = Change(old)
        change.set(rematch_id=new.id)
        change.emit("rematch_offered", seat=invited[player_id], match=str(new.id))
        change.save()
    return new


def _on_offer(old: Match) -> Match | None:
    """One that was called off before it started doesn't stand in the way of another."""
    new = access.locked().filter(id=old.rematch_id).first() if old.rematch_id else None
    return None if new and new.over and new.state is None else new


def _invited(match: Match) -> dict[UUID, int | None]:
    """Those who stayed, with their seats. If all gave up, any of them may want to start afresh."""
    seated = list(match.participants.filter(seat__isnull=False))
    stayed = [each for each in seated if not each.left]
    return {each.player_id: each.seat for each in stayed or seated}


def _next(old: Match, humans: int) -> Match:
    # The newest rules that everyone who could read the old match can read.
    game = GAMES[old.game].at_level(old.api_level)
    settings = creating.Settings(
        game=old.game,
        players=len(old.seats),
        rounds=old.rounds,
        rules=old.setup.rules,
        humans=humans,
        cpu_level=cast(Level, old.cpu_level),
        public=old.public,
        turn_seconds=old.turn_seconds,
        reach_seconds=old.reach_seconds,
        rules_version=game.rules_version,
    )
    new = creating.unsaved_match(settings)
    new.is_rematch = True
    return new
