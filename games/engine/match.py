"""A match: a fixed number of rounds of one game, with a running score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine import shuffle
from games.engine.contract import Action, Deal, DecisionKind, Game
from games.engine.events import Event, Json

# The first version of every game's rules. `Game.rules_version` holds a game's current one.
RULES_VERSION = 1
# Raise this, and add an upgrade to `MatchState.load`, when the fields of a game's state change. A
# new option, or a new field that has a default, doesn't need a new format.
STATE_FORMAT = 1


@dataclass(frozen=True)
class Setup:
    """How a match was set up. This and the list of actions are enough to replay it."""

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
    # How many decisions have been made, in all rounds.
    decisions: int = 0

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None when the match is over."""
        return self.setup.game.to_move(self.state)

    @property
    def decision_kind(self) -> DecisionKind:
        return self.setup.game.decision_kind(self.state)

    @property
    def between_rounds(self) -> bool:
        """Whether the next round is still to be dealt. Only `decide` leaves a match like this."""
        return self.round < self.setup.rounds and self.to_move is None

    def legal_actions(self, viewer: int | None) -> Sequence[Action]:
        if viewer is None or viewer != self.to_move:
            return []
        return self.setup.game.legal_actions(self.state)

    def table(self, viewer: int | None) -> Mapping[str, Any]:
        return self.setup.game.table(self.state, viewer)

    def hands(self) -> list[list[str]]:
        """Every seat's cards. They must not be shown to anyone before the match is over."""
        return [self.table(seat)["hand"] for seat in range(self.setup.players)]

    def apply(self, action: Action) -> tuple["MatchState", list[Event]]:
        """Make the move of the seat that must decide. When a round ends, the next is dealt."""
        decided, events = self.decide(action)
        if not decided.between_rounds:
            return decided, events
        dealt, more = decided.deal_next_round()
        return dealt, events + more

    def decide(self, action: Action) -> tuple["MatchState", list[Event]]:
        """Make a move as `apply` does, but don't deal the next round if this one ends."""
        game, scores = self.setup.game, self.scores
        state, events = game.apply(self.state, action)
        if game.to_move(state) is None:
            scores = [sum(pair) for pair in zip(scores, game.points(state), strict=True)]
        return MatchState(self.setup, self.round, scores, state, self.decisions + 1), events

    def deal_next_round(self) -> tuple["MatchState", list[Event]]:
        game, round_ = self.setup.game, self.round + 1
        dealer, carried = game.next_dealer(self.state), game.carry_over(self.state)
        state, events = _deal(self.setup, round_, dealer, carried)
        return self._replace(round=round_, state=state), events

    def dump(self) -> Json:
        return {
            "format": STATE_FORMAT,
            "round": self.round,
            "scores": self.scores,
            "decisions": self.decisions,
            # `load` ignores this. It lets a list of matches say whose turn it is without loading
            # their states.
            "to_move": self.to_move,
            "state": self.setup.game.states.dump_python(self.state, mode="json"),
        }

    @classmethod
    def load(cls, setup: Setup, data: Json) -> "MatchState":
        if data["format"] != STATE_FORMAT:
            raise ValueError(f"State format {data['format']} is from a newer release.")
        stored = data["state"]
        if isinstance(stored.get("rules"), dict):
            # A state's own copy of the rules lacks any option that was added after it was stored.
            stored = stored | {"rules": setup.rules | stored["rules"]}
        state = setup.game.states.validate_python(stored)
        return cls(setup, data["round"], data["scores"], state, data.get("decisions", 0))


def start(setup: Setup) -> tuple[MatchState, list[Event]]:
    dealer = setup.players - 1 if setup.deck else shuffle.first_dealer(setup.seed, setup.players)
    state, events = _deal(setup, 1, dealer)
    return MatchState(setup, 1, [0] * setup.players, state), events


def _deal(setup: Setup, round_: int, dealer: int, carried: Any = None) -> tuple[Any, list[Event]]:
    if round_ == 1 and setup.deck:
        deck = setup.deck
    else:
        deck = shuffle.shuffled(setup.seed, round_, setup.game.cards(setup.rules))
    deal = Deal(setup.rules, setup.players, setup.seed, round_, dealer, deck, carried)
    return setup.game.start(deal)


def ranks(scores: Sequence[int]) -> list[int]:
    """Rank the scores, highest first. Equal scores share a rank, as in 1, 1, 3, 4."""
    return [1 + sum(other > score for other in scores) for score in scores]
