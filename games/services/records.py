"""The record of a match that is over."""

from games.engine.record import Record, record_of
from games.models import Match
from games.services import problems


def record(match: Match) -> Record:
    if not match.over:
        raise problems.MATCH_NOT_OVER()
    steps = match.steps.order_by("version")
    actions = [(s, action) for s, action in steps.values_list("seat", "action") if s is not None]
    scores = match.play.scores if match.state else [0] * len(match.seats)
    return record_of(match.setup, actions, scores, match.rules_version)
