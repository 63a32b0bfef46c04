"""A match: a fixed number of rounds of one game, with a running score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine import shuffle
from games.engine.contract import Action, Deal, DecisionKind, Game
from games.engine.events import Event, Json

# A change that makes some action legal, illegal or different needs a new RULES_VERSION, with the
# old rules kept for the matches that began under them. A change to a State's fields needs a new
# STATE_FORMAT, and an upgrade in `MatchState.load`.
RULES_VERSION = 1
STATE_FORMAT = 1


@dataclass(frozen=True)
class Setup:
    """With its actions, this is all that it takes to replay a match."""

    game: Game[Any]
    players: int
    rounds: int
    rules: Json
    seed: str
    deck: Sequence[str] | None = None


class MatchState(NamedTuple):
    setup: Setup
    round: int
    scores: list[int]
    state: Any

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None when the match is over."""
        return self.setup.game.to_move(self.state)

    @property
    def decision_kind(self) -> DecisionKind:
        return self.setup.game.decision_kind(self.state)

    def legal_actions(self, viewer: int | None) -> Sequence[Action]:
        if viewer is None or viewer != self.to_move:
            return []
        return self.setup.game.legal_actions(self.state)

    def table(self, viewer: int | None) -> Mapping[str, Any]:
        return self.setup.game.table(self.state, viewer)

    def apply(self, action: Action) -> tuple["MatchState", list[Event]]:
        """Make the move of the seat that must decide. When a round ends, the next is dealt."""
        setup, game = self.setup, self.setup.game
        state, events = game.apply(self.state, action)
        if game.to_move(state) is not None:
            return MatchState(setup, self.round, self.scores, state), events
        scores = [sum(pair) for pair in zip(self.scores, game.points(state), strict=True)]
        if self.round == setup.rounds:
            return MatchState(setup, self.round, scores, state), events
        state, dealt = _deal(setup, self.round + 1, game.next_dealer(state))
        return MatchState(setup, self.round + 1, scores, state), events + dealt

    def dump(self) -> Json:
        state = self.setup.game.states.dump_python(self.state, mode="json")
        return {"format": STATE_FORMAT, "round": self.round, "scores": self.scores, "state": state}

    @classmethod
    def load(cls, setup: Setup, data: Json) -> "MatchState":
        if data["format"] != STATE_FORMAT:
            raise ValueError(f"State format {data['format']} is from a newer release.")
        state = setup.game.states.validate_python(data["state"])
        return cls(setup, data["round"], data["scores"], state)


def start(setup: Setup) -> tuple[MatchState, list[Event]]:
    dealer = setup.players - 1 if setup.deck else shuffle.first_dealer(setup.seed, setup.players)
    state, events = _deal(setup, 1, dealer)
    return MatchState(setup, 1, [0] * setup.players, state), events


def _deal(setup: Setup, round_: int, dealer: int) -> tuple[Any, list[Event]]:
    if round_ == 1 and setup.deck:
        deck = setup.deck
    else:
        deck = shuffle.shuffled(setup.seed, round_, setup.game.cards(setup.rules))
    return setup.game.start(Deal(setup.rules, setup.players, setup.seed, round_, dealer, deck))


def ranks(scores: Sequence[int]) -> list[int]:
    """Highest score first. Equal scores share a rank: 1, 1, 3, 4."""
    return [1 + sum(other > score for other in scores) for score in scores]
