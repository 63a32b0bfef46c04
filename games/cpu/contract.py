"""What a CPU player is given, and what each game's players must provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, NamedTuple

from games.engine.contract import Action
from games.engine.events import Event, Json
from games.engine.match import MatchState

Level = Literal["easy", "normal", "strong"]


class View(NamedTuple):
    """What a human in the deciding seat would see. It never holds the seed or a hidden hand."""

    game: str
    you: int
    rules: Json
    table: Mapping[str, Any]
    legal_actions: Sequence[Action]
    # This round's events as the seat saw them, from `round_started` on.
    events: Sequence[Json]


def view_of(match: MatchState, round_events: Sequence[Event]) -> View:
    seat = match.to_move
    assert seat is not None, "the match is over"
    return View(
        match.setup.game.id,
        seat,
        match.setup.rules,
        match.table(seat),
        match.legal_actions(seat),
        [event.seen_by(seat) for event in round_events],
    )


class Advice(NamedTuple):
    action: Action
    # The points that the seat can expect from this round.
    value: float


# A player returns one of the view's legal actions. Given the same view and the same state of the
# random generator, it makes the same choice.
Player = Callable[[View, Random], Action]


@dataclass(frozen=True)
class Players:
    """One game's CPU players."""

    # Only `strong` reads `View.events`, so the service loads them for no other level.
    levels: Mapping[Level, Player]
    # Fixed baseline players that the arena measures strength against.
    yardsticks: Mapping[str, Player]
    # Returns every legal action with its value, best first. Hints and reviews both use it.
    advise: Callable[[View, Random], list[Advice]]
