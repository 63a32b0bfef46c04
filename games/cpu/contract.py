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
    """What a human in the deciding seat gets: never the state, the seed or another hand."""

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


# Returns one of the view's legal actions. The same view and generator give the same choice.
Player = Callable[[View, Random], Action]


@dataclass(frozen=True)
class Players:
    """One game's CPU players."""

    # Only `strong` reads `View.events`, so the service loads them for no other level.
    levels: Mapping[Level, Player]
    yardsticks: Mapping[str, Player]
    # Values every legal action, best first, on a fixed budget. It serves hints and reviews.
    advise: Callable[[View, Random], list[Advice]]
