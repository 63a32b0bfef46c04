"""Playing again. The old match's lock makes everyone who asks land in the same new one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import cast
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from community.services import players
from games.cpu.contract import Level
from games.engine.registry import GAMES
from games.models import Match, Participant
from games.services import access, creating, problems, seating
from games.services.changes import Change


@transaction.atomic
def rematch(match_id: UUID, player_id: UUID, level: int) -> Match:
    """The rematch that the player already sits in, the one that waits for them, or a new one."""
    players.lock(player_id)
    old = access.find(match_id, player_id, level, lock=True)
    invited = _invited(old.participants.all())
    if player_id not in invited:
        raise problems.NOT_SEATED()
    if not old.over:
        raise problems.MATCH_NOT_OVER()
    asked = _unfinished(access.locked(), [old], invited.values())
    new = _open_to(invited[player_id], old, asked)
    if new is None:
        not_busy = [each for each in invited.values() if not _open_to(each, old, asked)]
        new = _next(old, humans=len(not_busy))
    access.require_fit(new, level)
    if new.seat_of(player_id) is None:
        seating.sit_down(new, player_id)
        _announce(old, new, invited[player_id])
    return new


def open_to(player_id: UUID, matches: Sequence[Match]) -> dict[UUID, UUID]:
    """For each of these matches that has one, the rematch that this player can still play."""
    olds = [match for match in matches if match.rematch_id]
    if not olds:
        return {}
    participants = defaultdict(list)
    for each in Participant.objects.filter(match__in=olds):
        participants[each.match_id].append(each)
    mine = {old: me for old in olds if (me := _invited(participants[old.id]).get(player_id))}
    asked = _unfinished(Match.objects.only("status", "seats"), mine, mine.values())
    return {old.id: new.id for old, me in mine.items() if (new := _open_to(me, old, asked))}


def _invited(participants: Iterable[Participant]) -> dict[UUID, Participant]:
    """Those who stayed. If all gave up, any of them may want to start afresh."""
    seated = [each for each in participants if each.seat is not None]
    stayed = [each for each in seated if not each.left]
    return {each.player_id: each for each in stayed or seated}


def _unfinished(
    among: QuerySet[Match], olds: Iterable[Match], participants: Iterable[Participant]
) -> dict[UUID | None, Match]:
    """The rematches that were asked for after these matches, and are not over."""
    ids = {old.rematch_id for old in olds} | {each.rematch_id for each in participants}
    # They are in one order, so that two requests never lock them the other way round.
    found = among.filter(id__in=ids - {None}).exclude(status__in=Match.OVER).order_by("id")
    return {match.id: match for match in found}


def _open_to(who: Participant, old: Match, asked: Mapping[UUID | None, Match]) -> Match | None:
    own, latest = asked.get(who.rematch_id), asked.get(old.rematch_id)
    for match in (own, latest):
        if match and match.seat_of(who.player_id) is not None:
            return match
    return latest if latest and latest.open_seats else None


def _announce(old: Match, new: Match, who: Participant) -> None:
    who.rematch_id = new.id
    who.save(update_fields=["rematch_id"])
    change = Change(old)
    change.set(rematch_id=new.id)
    change.emit("rematch_offered", seat=who.seat, match=str(new.id))
    change.save()


def _next(old: Match, humans: int) -> Match:
    # It takes the newest rules that everyone who could read the old match can read.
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
    new.is_rematch, new.follows_quick_match = True, old.is_quick
    return new
