"""What happens when a human's time runs out."""

from games.models import Match, Step
from games.services import clocks, cpu_turns
from games.services.changes import Change


def time_out(match: Match) -> None:
    """Raises Outdated if the human acted just in time."""
    change = Change(match)
    action = match.setup.game.lapsed_action(match.play.state) or cpu_turns.decide(match, "normal")
    # Only a turn gets a `timed_out` event. For an offer, it would name the seat that was asked.
    if match.play.decision_kind == "turn":
        _count_timeout(change)
    change.act(action, Step.Actor.CLOCK)
    change.save()


def _count_timeout(change: Change) -> None:
    number = change.match.to_move
    seat = change.match.seats[number]
    change.emit("timed_out", seat=number)
    seat["timeouts"] += 1
    if seat["timeouts"] >= clocks.TIMEOUTS_BEFORE_AWAY:
        seat["away"] = True
        change.emit("seat_away", seat=number)
