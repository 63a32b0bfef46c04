"""The record of a match that is over."""

from games.engine.record import Record, record_of
from games.models import Match
from games.services import problems


def record(match: Match) -> Record:
    if not match.over:
        raise problems.MATCH_NOT_OVER()
    steps = match.steps_after(0)
    actions = [(step.seat, step.action) for step in steps if step.seat is not None and step.action]
    return record_of(match.setup, actions, match.scores)
