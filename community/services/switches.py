"""The moderators' switches. Each change is logged, and `undoing.undo` takes it back."""

from django.db import transaction

from community.models import Decision, Switches
from community.services.decisions import Moderator, log
from config.base.statements import Columns

Action = Decision.Action
# The field that each action sets, and its value afterwards.
_ON_OR_OFF: dict[str, tuple[str, bool]] = {
    Action.START_HOLDING: ("hold_new_players", True),
    Action.STOP_HOLDING: ("hold_new_players", False),
    Action.START_PUBLIC_PLAY: ("public_play", True),
    Action.STOP_PUBLIC_PLAY: ("public_play", False),
}
ACTIONS = frozenset(
    {*_ON_OR_OFF, Action.CLOSE_COMMENTS, Action.OPEN_COMMENTS, Action.SET_STRICTNESS}
)
_THE_ROW = 1
_SWITCHES = Columns(Switches)


def current() -> Switches:
    return _SWITCHES.first(id=_THE_ROW) or Switches(id=_THE_ROW)


def lock() -> Switches:
    return Switches.objects.select_for_update().get_or_create(id=_THE_ROW)[0]


def hold_new_players(hold: bool, *, by: Moderator, why: str = "") -> list[Decision]:
    """Comments that are already held stay in the queue when this is turned off."""
    return _turn(Action.START_HOLDING if hold else Action.STOP_HOLDING, by, why)


def allow_public_play(allowed: bool, *, by: Moderator, why: str = "") -> list[Decision]:
    """While it is off, players meet only by invitation. Matches that have begun play on."""
    return _turn(Action.START_PUBLIC_PLAY if allowed else Action.STOP_PUBLIC_PLAY, by, why)


@transaction.atomic
def close_comments(game: str, closed: bool, *, by: Moderator, why: str = "") -> list[Decision]:
    """A closed game takes no new comments from players. The old ones can still be read."""
    action = Action.CLOSE_COMMENTS if closed else Action.OPEN_COMMENTS
    return log([Decision(action=action, game=game)] if _close(game, closed) else [], by, why)


@transaction.atomic
def set_strictness(strictness: str, *, by: Moderator, why: str = "") -> list[Decision]:
    """It applies to new texts. What the model has already held stays in the queue."""
    before, after = {"strictness": lock().strictness}, {"strictness": strictness}
    decision = Decision(action=Action.SET_STRICTNESS, before=before, after=after)
    return log([decision] if _set("strictness", strictness) else [], by, why)


def switch_of(decision: Decision) -> str:
    """A name that is the same for all decisions about one switch."""
    if decision.action in _ON_OR_OFF:
        return _ON_OR_OFF[decision.action][0]
    return decision.game or decision.action


def undo(decisions: list[Decision]) -> list[Decision]:
    """Flip the switches back. `undoing.undo` calls this, and does the logging."""
    return [decision for decision in decisions if _take_back(decision)]


def _take_back(decision: Decision) -> bool:
    if decision.action in _ON_OR_OFF:
        field, value = _ON_OR_OFF[decision.action]
        return _set(field, not value)
    if decision.action == Action.SET_STRICTNESS:
        return _set("strictness", decision.before["strictness"])
    return _close(decision.game, decision.action == Action.OPEN_COMMENTS)


@transaction.atomic
def _turn(action: str, by: Moderator, why: str) -> list[Decision]:
    return log([Decision(action=action)] if _set(*_ON_OR_OFF[action]) else [], by, why)


def _close(game: str, closed: bool) -> bool:
    others = set(lock().closed_games) - {game}
    return _set("closed_games", sorted(others | {game} if closed else others))


def _set(field: str, value: object) -> bool:
    """Returns whether that changed it."""
    row = lock()
    changed = getattr(row, field) != value
    setattr(row, field, value)
    row.save(update_fields=[field])
    return bool(changed)
