"""Playing again. The old match's lock makes everyone who asks land in the same new one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import cast
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from community.services import blocks, players
from games.cpu.contract import Level
from games.engine.registry import GAMES
from games.models import Match, Participant
from games.services import access, admission, creating, problems, seating
from games.services.changes import Change

_NEEDED_TO_ADMIT = (
    "status",
    "seats",
    "created_at",
    "public",
    "quick_preset",
    "follows_quick_match",
)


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
    asked = _unfinished(access.locked(), _asked_for(old, invited.values()))
    new = _open_to(player_id, asked) or _next(old, _expected(player_id, invited, asked))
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
    mine = [old for old in olds if player_id in _invited(participants[old.id])]
    ids = {old.id: _asked_for(old, participants[old.id]) for old in mine}
    asked = _unfinished(Match.objects.only(*_NEEDED_TO_ADMIT), set().union(*ids.values()))
    its_own = {old_id: [each for each in asked if each.id in ids[old_id]] for old_id in ids}
    return {id_: new.id for id_, its in its_own.items() if (new := _open_to(player_id, its))}


def _invited(participants: Iterable[Participant]) -> dict[UUID, Participant]:
    """Those who stayed. If all gave up, any of them may want to start afresh."""
    seated = [each for each in participants if each.seat is not None]
    stayed = [each for each in seated if not each.left]
    return {each.player_id: each for each in stayed or seated}


def _asked_for(old: Match, participants: Iterable[Participant]) -> set[UUID]:
    """A block or a removal can split the players, so several rematches may wait at once."""
    return set(filter(None, [old.rematch_id, *(each.rematch_id for each in participants)]))


def _unfinished(among: QuerySet[Match], ids: set[UUID]) -> list[Match]:
    # They are in one order, so that two requests never lock them the other way round.
    return list(among.filter(id__in=ids).exclude(status__in=Match.OVER).order_by("id"))


def _open_to(player_id: UUID, asked: Sequence[Match]) -> Match | None:
    oldest_first = sorted(asked, key=lambda match: match.created_at)
    if own := [match for match in oldest_first if match.seat_of(player_id) is not None]:
        return own[-1]
    waiting = (match for match in oldest_first if match.open_seats)
    return next((each for each in waiting if not admission.refusal_to_seat(each, player_id)), None)


def _expected(asker_id: UUID, invited: Iterable[UUID], asked: Sequence[Match]) -> int:
    """How many humans a new rematch waits for.

    It does wait for someone who has blocked the asker, since starting at once would give that away.
    """
    blocked = set(blocks.made_by(asker_id).values_list("blocked", flat=True))
    return sum(each not in blocked and not _open_to(each, asked) for each in invited)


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
        # With others, a rematch is a table that only those invited can join, so it is not rated.
        rated=old.rated and old.people == 1,
        turn_seconds=old.turn_seconds,
        reach_seconds=old.reach_seconds,
        rules_version=game.rules_version,
    )
    new = creating.unsaved_match(settings)
    new.is_rematch, new.follows_quick_match = True, old.is_quick
    return new
