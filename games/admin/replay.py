"""A match as a list of frames. While it is being played, they hold only what a watcher sees."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from games.engine import match as engine
from games.engine.events import Json
from games.models import Match, Step
from games.models.matches import events_in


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
        if self.round_ended:
            return int(self.round_ended["round"])
        return self.play.round if self.play else 1

    @property
    def table(self) -> Mapping[str, Any] | None:
        # By the end of a round, `play` has already dealt the next.
        if self.round_ended:
            return dict(self.round_ended["table"])
        return self.play.table(None) if self.play else None

    def hands(self) -> list[list[str]]:
        if self.round_ended:
            return list(self.round_ended["hands"])
        return self.play.hands() if self.play else []


def frames_of(match: Match) -> list[Frame]:
    return list(_frames(match)) or [Frame([], None)]


def _frames(match: Match) -> Iterator[Frame]:
    play = None
    for step in match.steps.filter(version__lte=match.version).order_by("version"):
        events = _events(step, secrets=match.over)
        types = [event["type"] for event in events]
        if "match_started" in types:
            play, _ = engine.start(match.setup)
        if play and step.action:
            play, _ = play.apply(step.action)
        actor = step.actor if match.over else ""
        if "round_ended" in types and "round_started" in types:
            deal = types.index("round_started")
            yield Frame(events[:deal], play, actor)
            yield Frame(events[deal:], play)
        else:
            yield Frame(events, play, actor)


def _events(step: Step, *, secrets: bool) -> list[Json]:
    """A secret that belongs to one seat, such as the cards that it drew, is filled in if asked."""
    return [
        event.seen_by(next(iter(event.own)) if secrets and event.own else None)
        for event in events_in([step.events])
    ]
