"""The record of a match that is over."""

from games.engine.record import Record, record_of
from games.models import Match
from games.services import problems


def record(match: Match) -> Record:
    if not match.over:
        raise problems.MATCH_NOT_OVER()
    steps = match.steps.order_by("version").values_list("seat", "action")
    actions = [(seat, action) for seat, action in steps if seat is not None and action]
    return record_of(match.setup, actions, match.scores)
