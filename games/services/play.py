"""A human's action."""

from uuid import UUID

from django.db import transaction

from config.base import levels, newer
from config.base.validation import as_invalid
from games.engine.contract import Action, IllegalAction
from games.models import Match, Step, storing
from games.models.snapshots import Snapshot
from games.services import access, problems, seating
from games.services.changes import Change, Outdated

# A move's snapshot has this many earlier events, so it also serves a long poll that lags.
_EVENTS_BACK = 3


def act(
    match_id: UUID, player_id: UUID, version: int, sent: object, level: int = levels.FIRST
) -> Snapshot:
    """Make the move, and return the match as it then stands.

    Nearly always nothing else changes the match meanwhile, so the first try takes no lock.
    """
    try:
        return _act(match_id, player_id, version, sent, level)
    except Outdated:
        with transaction.atomic():
            storing.load(match_id, lock=True)
            return _act(match_id, player_id, version, sent, level)


def _act(match_id: UUID, player_id: UUID, version: int, sent: object, level: int) -> Snapshot:
    found = access.snapshot(match_id, player_id, level, after=max(0, version - _EVENTS_BACK))
    match = found.match
    with as_invalid(sent, "action"):
        action = match.setup.game.parse_action(sent)
    seat = match.seat_of(player_id)
    playing = match.status == Match.Status.PLAYING
    current = playing and match.decision_version <= version <= match.version
    # An accepted action ends its decision, so a retry can never be current.
    if not current and _already_accepted(match, player_id, version, action):
        return found
    if not playing:
        raise problems.MATCH_NOT_PLAYING()
    if not current:
        raise problems.STALE_VERSION()
    if seat is None or seat != match.to_move:
        raise problems.NOT_YOUR_TURN()
    change = _make(match, seat, action, version, level)
    found.recent.extend(change.events)
    change.save(news=found)
    return found


def _already_accepted(match: Match, player_id: UUID, version: int, action: Action) -> bool:
    seat = access.seat_played(match, player_id)
    steps = [step for step in match.steps_after(version) if step.sent_version == version]
    same = match.setup.game.same_action
    return any(step.seat == seat and step.action and same(step.action, action) for step in steps)


def _make(match: Match, seat: int, action: Action, version: int, level: int) -> Change:
    change = Change(match)
    # Everyone sees `seat_back`. After a secret offer, it would show which seat had been asked.
    if not _lets_a_secret_offer_go(match, action):
        seating.mark_present(change, seat)
    try:
        change.act(action, Step.Actor.HUMAN, version)
    except IllegalAction as refusal:
        reason = newer.known_at(level, refusal.reason, match.setup.game.newer_reasons)
        raise problems.ILLEGAL_ACTION(refusal.text, reason=reason) from None
    return change


def _lets_a_secret_offer_go(match: Match, action: Action) -> bool:
    if match.play.decision_kind != "secret_offer":
        return False
    lapsed = match.setup.game.lapsed_action(match.play.state)
    return lapsed is None or match.setup.game.same_action(lapsed, action)
