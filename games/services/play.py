"""A human's action."""

from uuid import UUID

from django.db import transaction

from config.base.validation import as_invalid
from games.engine.contract import Action, IllegalAction
from games.engine.events import Event
from games.engine.registry import GAMES
from games.models import Match, Step
from games.services import access, problems, seating
from games.services.changes import Change


@transaction.atomic
def act(match_id: UUID, player_id: UUID, version: int, sent: object) -> tuple[Match, list[Event]]:
    """The match afterwards, and its events after `version`."""
    match = access.find(match_id, player_id, lock=True)
    with as_invalid(sent, "action"):
        action = GAMES[match.game].parse_action(sent)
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
    return match, missed + _make(match, seat, action, version)


def _already_accepted(match: Match, player_id: UUID, version: int, action: Action) -> bool:
    seat = access.seat_played(match, player_id)
    steps = Step.objects.filter(match_id=match.id, version__gt=version, sent_version=version)
    return any(step.seat == seat and step.action == action for step in steps)


def _make(match: Match, seat: int, action: Action, version: int) -> list[Event]:
    change = Change(match)
    # Coming back is public, so it would name the seat that let a secret offer go.
    if match.play.decision_kind != "secret_offer" or action["type"] != "pass":
        seating.mark_present(change, seat)
    try:
        change.act(action, Step.Actor.HUMAN, version)
    except IllegalAction as refusal:
        raise problems.ILLEGAL_ACTION(refusal.text, reason=refusal.reason) from None
    change.save()
    return change.events
