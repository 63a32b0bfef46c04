"""The interface that every game implements.

Matches, records, the API and the arena use a game only through `Game`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import eq
from typing import Any, Generic, Literal, NotRequired, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from config.base.newer import Newer
from config.base.text import Text
from games.engine.events import Event, Json
from games.engine.options import Option, Preset

State = TypeVar("State")
Action = Mapping[str, Any]
# The kind of a decision chooses its time limit. An `offer` is put to a seat out of turn. A
# `secret_offer` is an offer where the other seats must not learn who is being asked.
DecisionKind = Literal["turn", "offer", "secret_offer", "reach"]


class IllegalAction(Exception):
    """The rules forbid an action. `reason` is a stable code, and `text` is written for a child."""

    def __init__(self, reason: str, text: Text) -> None:
        super().__init__(f"{reason}: {text.en}")
        self.reason = reason
        self.text = text


@dataclass(frozen=True)
class Deal:
    """Everything that decides how a round starts."""

    rules: Any
    players: int
    seed: str
    round: int
    dealer: int
    deck: Sequence[str]
    # What `Game.carry_over` returned for the previous round, or None in round 1.
    carried: Any = None


@dataclass(frozen=True)
class Shapes:
    """A game's JSON types, for validation and for the OpenAPI schema."""

    rules: Any
    action: Any
    table: Any
    events: tuple[Any, ...]
    round_ended: Any
    # Names for the enums that several of these types share, so that a client generator makes one
    # type for each.
    enums: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Example actions for the schema, keyed by a short title.
    examples: Mapping[str, Action] = field(default_factory=dict)


def same_cards_and_top(one: Action, other: Action) -> bool:
    """Whether two actions differ only in the order of the cards under the last one."""

    def key(action: Action) -> Json:
        return {k: (sorted(v), v[-1:]) if isinstance(v, list) else v for k, v in action.items()}

    return key(one) == key(other)


@dataclass(frozen=True)
class Game(Generic[State]):
    """One version of one game's rules. docs/adding-a-game.md explains how to write one."""

    id: str
    name: Text
    players: Option
    rounds: Option
    options: tuple[Option, ...]
    presets: tuple[Preset, ...]
    reasons: tuple[str, ...]
    shapes: Shapes
    state_type: type[State]

    cards: Callable[[Any], Sequence[str]]
    start: Callable[[Deal], tuple[State, list[Event]]]
    # Returns the seat that must decide, or None once the round has ended.
    to_move: Callable[[State], int | None]
    decision_kind: Callable[[State], DecisionKind]
    legal_actions: Callable[[State], Sequence[Action]]
    # Returns a new state without changing the given one, or raises IllegalAction.
    apply: Callable[[State, Any], tuple[State, list[Event]]]
    table: Callable[[State, int | None], Mapping[str, Any]]
    points: Callable[[State], list[int]]
    next_dealer: Callable[[State], int]

    # Returns what the next round needs to know about this one. It is passed in `Deal.carried`.
    carry_over: Callable[[State], Any] = lambda state: None
    # Whether two actions are the same move, even if they are written differently. It is used to
    # recognise a retried request, and to find the player's choice in a review.
    same_action: Callable[[Action, Action], bool] = eq
    # Returns the action to take when time runs out, or None to let the normal CPU choose. If a game
    # has no `lapse`, the CPU plays a timed-out turn, and any other decision becomes a pass.
    lapse: Callable[[State], Action | None] | None = None
    # Adds to a stored event the fields that its type has gained since it was stored.
    upgrade_event: Callable[[Event], Event] = lambda event: event

    # How many rounds the daily deal lasts. A game with very short rounds needs several.
    daily_rounds: int = 1

    # The lowest API level whose clients know this game's id, its events and its enum values.
    api_level: int = 1
    # The refusal reasons added after the game's release, each with the one that older clients get.
    newer_reasons: Mapping[str, Newer[str]] = field(default_factory=dict)
    # A match keeps the version of the rules that it began under, so `earlier` holds the old ones.
    rules_version: int = 1
    earlier: tuple["Game[Any]", ...] = ()

    @cached_property
    def versions(self) -> dict[int, "Game[Any]"]:
        """This version and all before it, oldest first."""
        found = {number: each for game in self.earlier for number, each in game.versions.items()}
        return dict(sorted((found | {self.rules_version: self}).items()))

    @property
    def first_api_level(self) -> int:
        """The lowest API level whose clients can see this game."""
        return min(game.api_level for game in self.versions.values())

    def at_level(self, api_level: int) -> "Game[Any]":
        """The newest version that a client can read.

        Its level must be `first_api_level` or more.
        """
        return [game for game in self.versions.values() if game.api_level <= api_level][-1]

    def api_level_of(self, rules: Json) -> int:
        """The level that a client needs in order to read a match under these rules."""
        return max([self.api_level, *(each.api_level_of(rules[each.key]) for each in self.options)])

    def lapsed_action(self, state: State) -> Action | None:
        if self.lapse is not None:
            return self.lapse(state)
        return None if self.decision_kind(state) == "turn" else {"type": "pass"}

    def rules(self, preset: str | None = None, changes: Mapping[str, Any] | None = None) -> Json:
        """Every option's value: its default, then the preset, then `changes`."""
        rules: Json = {option.key: option.default for option in self.options}
        if preset is not None:
            rules |= {each.id: each for each in self.presets}[preset].changes
        return rules | {key: value for key, value in (changes or {}).items() if value is not None}

    @property
    def basic_rules(self) -> Json:
        """The first preset's. Rated matches and the daily deal are played under them."""
        return self.rules(self.presets[0].id)

    def preset_of(self, rules: Json) -> str | None:
        return next((id_ for id_, its in self._rules_of_presets.items() if its == rules), None)

    @cached_property
    def _rules_of_presets(self) -> dict[str, Json]:
        return {preset.id: self.rules(preset.id) for preset in self.presets}

    @cached_property
    def preset_option(self) -> Option:
        return Option(
            "preset",
            Text("Rule set", "ルール"),
            Text(
                "A ready-made set of rules. Single options can be changed on top of it.",
                "よく使われるルールの組み合わせです。細かいルールは、ひとつずつ変えられます。",
            ),
            self.presets[0].id,
            {preset.id: preset.label for preset in self.presets},
            {id_: self.api_level_of(rules) for id_, rules in self._rules_of_presets.items()},
        )

    @cached_property
    def rule_changes_type(self) -> Any:
        """The type of `rules` in a request: an object with any subset of the options."""
        fields = {
            option.key: NotRequired[option.annotation(or_text=True) | None]
            for option in self.options
        }
        changes = TypedDict(f"{self.id.title()}RuleChanges", fields)  # type: ignore[misc]
        changes.__doc__ = (
            "Options that override the preset. A value may also be sent as its `id` in the "
            "catalogue, which is text."
        )
        return changes

    @cached_property
    def states(self) -> TypeAdapter[State]:
        return TypeAdapter(self.state_type)

    @cached_property
    def _actions(self) -> TypeAdapter[Action]:
        return TypeAdapter(self.shapes.action)

    def parse_action(self, data: object) -> Action:
        """Check an action's shape, and fill in its omitted optional keys with None.

        This raises pydantic's ValidationError. It doesn't check that the action is legal.
        """
        return self._actions.validate_python(data, strict=True, extra="forbid")
