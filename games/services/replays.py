"""A match, played again from its seed."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import match as engine
from games.engine.contract import Action
from games.engine.match import MatchState
from games.models import Match
from games.models.steps import StoredStep
from games.services import access


class Position(NamedTuple):
    """A round as it was dealt, which has no seat or action, or after one of its decisions."""

    version: int
    seat: int | None
    action: Action | None
    play: MatchState


def of_round(match: Match, round_: int) -> list[Position]:
    """One round's positions, or none if that round was never dealt."""
    access.require_revealed(match)
    found = []
    for position in positions(match):
        if position.play.round > round_:
            break
        if position.play.round == round_:
            found.append(position)
    return found


def positions(match: Match) -> Iterator[Position]:
    """Every position, with its secrets. A round's end and the next deal have the same version."""
    for _, reached in steps_with_positions(match):
        yield from reached


def steps_with_positions(match: Match) -> Iterator[tuple[StoredStep, list[Position]]]:
    """Each step, and the positions that it led to.

    A step such as taking a seat leads to none. One that ends a round and deals the next has two.
    """
    play = None
    for step in match.steps_after(0):
        reached = []
        if play is None and any(each["public"]["type"] == "match_started" for each in step.events):
            play, _ = engine.start(match.setup)
            reached.append(Position(step.version, None, None, play))
        if play and step.action:
            play, _ = play.decide(step.action)
            reached.append(Position(step.version, step.seat, step.action, play))
            if play.between_rounds:
                play, _ = play.deal_next_round()
                reached.append(Position(step.version, None, None, play))
        yield step, reached
