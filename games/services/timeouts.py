"""What happens when a human's time runs out."""

from games.models import Match, Step
from games.services import clocks, cpu_turns
from games.services.changes import Change


def time_out(match: Match) -> None:
    """Raises Outdated if the human acted just in time."""
    change = Change(match)
    if match.play.decision_kind == "turn":
        action = cpu_turns.decide(match, "normal")
        _count_timeout(change)
    else:
        # An offer or a reach just lapses. An event would name the seat that was offered dobon.
        action = {"type": "pass"}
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
