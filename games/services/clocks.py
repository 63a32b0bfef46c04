"""Who decides next, by when, and when the sweeper must look at a match."""

from datetime import datetime, timedelta

from games.models import Match

# A worker has this long to make a CPU's move before the sweeper makes it.
CPU_GRACE = timedelta(seconds=2)
QUICK_MATCH_WAITS = timedelta(seconds=20)
ROLL_CALL_EVERY = timedelta(seconds=5)
LONGEST_WAITING = timedelta(days=1)
LONGEST_IDLE = timedelta(days=30)

OFFER_SECONDS = 10
# Where turns are longer than this, nobody is watching the table, so an offer lasts a whole turn.
LONGEST_LIVE_TURN = 300
SECONDS_FOR_A_CPU_ACTION = 1
SECONDS_FOR_A_ROUND_END = 10
TIMEOUTS_BEFORE_AWAY = 3


def paused(match: Match) -> bool:
    return all(match.seats[seat]["away"] for seat in match.humans)


def cpu_is_next(match: Match) -> bool:
    seat = match.to_move
    if seat is None or paused(match):
        return False
    return bool(match.seats[seat]["kind"] == "cpu" or match.seats[seat]["away"])


def on_the_clock(match: Match) -> bool:
    """Whether a human who is present must decide."""
    return match.to_move is not None and not paused(match) and not cpu_is_next(match)


def waits_among_others(match: Match) -> bool:
    return len(match.humans) > 1 and on_the_clock(match)


def new_deadline(match: Match, now: datetime) -> datetime | None:
    seconds = _seconds_to_decide(match)
    return now + timedelta(seconds=seconds + match.allowance) if seconds else None


def _seconds_to_decide(match: Match) -> int | None:
    kind, turn = match.play.decision_kind, match.turn_clock
    if kind == "reach":
        return match.reach_seconds
    if kind == "turn" or turn is None or turn > LONGEST_LIVE_TURN:
        return turn
    return OFFER_SECONDS


def deadline_for(match: Match, viewer: int | None) -> datetime | None:
    """The deadline that this viewer may see.

    An offer's deadline is shown only to the seat being asked. CPUs have no deadlines, so the others
    would learn from it that a human is being asked.
    """
    if match.deadline is None:
        return quick_start(match)
    if viewer == match.to_move:
        return match.deadline
    return match.deadline if match.play.decision_kind in ("turn", "reach") else None


def expiry(match: Match) -> datetime:
    waiting = match.status == Match.Status.WAITING
    return match.changed_at + (LONGEST_WAITING if waiting else LONGEST_IDLE)


def quick_start(match: Match) -> datetime | None:
    """When CPUs fill the open seats of a quick match."""
    if match.is_quick and match.status == Match.Status.WAITING:
        return match.created_at + QUICK_MATCH_WAITS
    return None


def due_at(match: Match, now: datetime) -> datetime | None:
    if match.over:
        return None
    if cpu_is_next(match):
        return now + CPU_GRACE
    due = match.deadline or quick_start(match) or expiry(match)
    return min(due, now + ROLL_CALL_EVERY) if needs_roll_call(match) else due


def needs_roll_call(match: Match) -> bool:
    """Whether anyone could be kept waiting by a player who has gone from this table."""
    if match.status != Match.Status.WAITING:
        return False
    if match.is_quick or is_live_and_public(match):
        return True
    return len(match.humans) > 1 and not paused(match)


def is_live_and_public(match: Match) -> bool:
    return match.public and (match.turn_clock or 0) <= LONGEST_LIVE_TURN
