"""A match as a list of frames. While it is being played, they hold only what a watcher sees."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from games.engine import match as engine
from games.engine.events import Json
from games.models import Match
from games.models.matches import events_in
from games.models.steps import StoredStep
from games.services import replays


class Frame(NamedTuple):
    events: list[Json]
    # This is None before the deal.
    play: engine.MatchState | None
    # Who made the move: a human, the clock or a CPU. It is empty until the match is over,
    # because it could reveal which seat was made a secret offer.
    actor: str = ""

    @property
    def round_ended(self) -> Json | None:
        return next((event for event in self.events if event["type"] == "round_ended"), None)

    @property
    def round(self) -> int:
        return self.play.round if self.play else 1

    @property
    def table(self) -> Mapping[str, Any] | None:
        return self.play.table(None) if self.play else None

    def hands(self) -> list[list[str]]:
        return self.play.hands() if self.play else []


def frames_of(match: Match) -> list[Frame]:
    return list(_frames(match)) or [Frame([], None)]


def _frames(match: Match) -> Iterator[Frame]:
    play = None
    for step, positions in replays.steps_with_positions(match):
        events = _events(step, secrets=match.revealed)
        actor = step.actor if match.revealed else ""
        if len(positions) == 2:
            deal = [event["type"] for event in events].index("round_started")
            yield Frame(events[:deal], positions[0].play, actor)
            events, actor = events[deal:], ""
        play = positions[-1].play if positions else play
        yield Frame(events, play, actor)


def _events(step: StoredStep, *, secrets: bool) -> list[Json]:
    """A secret that belongs to one seat, such as the cards that it drew, is filled in if asked."""
    return [
        event.seen_by(next(iter(event.own)) if secrets and event.own else None)
        for event in events_in([step.events])
    ]
