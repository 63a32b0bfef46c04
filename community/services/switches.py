"""The moderators' switches. Each change is logged, and `undoing.undo` takes it back."""

from django.db import transaction

from community.models import Decision, Switches
from community.services.decisions import Moderator, log

Action = Decision.Action
_OPPOSITES: dict[str, str] = {
    Action.START_HOLDING: Action.STOP_HOLDING,
    Action.STOP_HOLDING: Action.START_HOLDING,
    Action.CLOSE_COMMENTS: Action.OPEN_COMMENTS,
    Action.OPEN_COMMENTS: Action.CLOSE_COMMENTS,
}
ACTIONS = frozenset(_OPPOSITES)
_THE_ROW = 1


def current() -> Switches:
    """Read `hold_new_players` and `closed_games` (a list of ids) from it."""
    return Switches.objects.filter(id=_THE_ROW).first() or Switches(id=_THE_ROW)


def lock() -> Switches:
    return Switches.objects.select_for_update().get_or_create(id=_THE_ROW)[0]


@transaction.atomic
def hold_new_players(hold: bool, *, by: Moderator, why: str = "") -> list[Decision]:
    """Comments that are already held stay in the queue when this is turned off."""
    action = Action.START_HOLDING if hold else Action.STOP_HOLDING
    return log([Decision(action=action)] if _flip(action, "") else [], by, why)


@transaction.atomic
def close_comments(game: str, closed: bool, *, by: Moderator, why: str = "") -> list[Decision]:
    """A closed game takes no new comments from players. The old ones can still be read."""
    action = Action.CLOSE_COMMENTS if closed else Action.OPEN_COMMENTS
    return log([Decision(action=action, game=game)] if _flip(action, game) else [], by, why)


def undo(decisions: list[Decision]) -> list[Decision]:
    """Flip the switches back. `undoing.undo` calls this, and does the logging."""
    return [d for d in decisions if _flip(_OPPOSITES[d.action], d.game)]


def _flip(action: str, game: str) -> bool:
    """Set the switch, and return whether that changed it."""
    row = lock()
    before = row.hold_new_players, row.closed_games
    if action == Action.CLOSE_COMMENTS:
        row.closed_games = sorted({*row.closed_games, game})
    elif action == Action.OPEN_COMMENTS:
        row.closed_games = [closed for closed in row.closed_games if closed != game]
    else:
        row.hold_new_players = action == Action.START_HOLDING
    row.save()
    return (row.hold_new_players, row.closed_games) != before
