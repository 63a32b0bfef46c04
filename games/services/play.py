"""A human's action."""

from uuid import UUID

from django.db import transaction

from config.base import levels, newer
from config.base.validation import as_invalid
from games.engine.contract import Action, IllegalAction
from games.engine.events import Event
from games.models import Match, Step
from games.services import access, problems, seating
from games.services.changes import Change


@transaction.atomic
def act(
    match_id: UUID, player_id: UUID, version: int, sent: object, level: int = levels.FIRST
) -> tuple[Match, list[Event]]:
    """Make the move. Returns the match as it then stands, and its events after `version`."""
    match = access.find(match_id, player_id, level, lock=True)
    with as_invalid(sent, "action"):
        action = match.setup.game.parse_action(sent)
    seat = match.seat_of(player_id)
    playing = match.status == Match.Status.PLAYING
    current = playing and match.decision_version <= version <= match.version
    # An accepted action ends its decision, so a retry can never be current.
    if not current and _already_accepted(match, player_id, version, action):
        return match, match.events_after(version)
    if not playing:
        raise problems.MATCH_NOT_PLAYING()
    if not current:
        raise problems.STALE_VERSION()
    if seat is None or seat != match.to_move:
        raise problems.NOT_YOUR_TURN()
    missed = match.events_after(version)
    return match, missed + _make(match, seat, action, version, level)


def _already_accepted(match: Match, player_id: UUID, version: int, action: Action) -> bool:
    seat = access.seat_played(match, player_id)
    steps = [step for step in match.steps_after(version) if step.sent_version == version]
    same = match.setup.game.same_action
    return any(step.seat == seat and step.action and same(step.action, action) for step in steps)


def _make(match: Match, seat: int, action: Action, version: int, level: int) -> list[Event]:
    change = Change(match)
    # Everyone sees `seat_back`. After a secret offer, it would show which seat had been asked.
    if not _lets_a_secret_offer_go(match, action):
        seating.mark_present(change, seat)
    try:
        change.act(action, Step.Actor.HUMAN, version)
    except IllegalAction as refusal:
        reason = newer.known_at(level, refusal.reason, match.setup.game.newer_reasons)
        raise problems.ILLEGAL_ACTION(refusal.text, reason=reason) from None
    change.save()
    return change.events


def _lets_a_secret_offer_go(match: Match, action: Action) -> bool:
    if match.play.decision_kind != "secret_offer":
        return False
    lapsed = match.setup.game.lapsed_action(match.play.state)
    return lapsed is None or match.setup.game.same_action(lapsed, action)
