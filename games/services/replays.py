"""A match that is over, played again from its seed."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import match as engine
from games.engine.contract import Action
from games.engine.match import MatchState
from games.models import Match, Step
from games.models.matches import events_in
from games.services import problems


class Position(NamedTuple):
    """A round as it was dealt, which has no seat or action, or after one of its decisions."""

    version: int
    seat: int | None
    action: Action | None
    play: MatchState


def of_round(match: Match, round_: int) -> list[Position]:
    """One round's positions, or none if that round was never dealt."""
    if not match.over:
        raise problems.MATCH_NOT_OVER()
    found = []
    for position in positions(match):
        if position.play.round > round_:
            break
        if position.play.round == round_:
            found.append(position)
    return found


def positions(match: Match) -> Iterator[Position]:
    """Every position, with its secrets. A round's end and the next deal have the same version."""
    if match.state is None:
        return
    play, _ = engine.start(match.setup)
    yield Position(_first_deal(match), None, None, play)
    decisions = match.steps.filter(seat__isnull=False).order_by("version")
    for version, seat, action in decisions.values_list("version", "seat", "action"):
        assert action is not None, "a step with a seat has an action"
        play, _ = play.decide(action)
        yield Position(version, seat, action, play)
        if play.between_rounds:
            play, _ = play.deal_next_round()
            yield Position(version, None, None, play)


def _first_deal(match: Match) -> int:
    def starts(step: Step) -> bool:
        return any(event.public["type"] == "match_started" for event in events_in([step.events]))

    return next(filter(starts, match.steps.filter(seat__isnull=True))).version
