"""The record of a match that is over."""

from games.engine.record import Record, record_of
from games.models import Match
from games.services import access


def record(match: Match) -> Record:
    access.require_revealed(match)
    steps = match.steps_after(0)
    actions = [(step.seat, step.action) for step in steps if step.seat is not None and step.action]
    return record_of(match.setup, actions, match.scores)
