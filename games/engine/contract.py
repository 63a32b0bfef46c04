"""What a game must provide. Matches, records, the API and the arena know a game by this alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NotRequired, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from config.base.text import Text
from games.engine.events import Event, Json
from games.engine.options import Option, Preset

State = TypeVar("State")
Action = Mapping[str, Any]
# Which clock a decision runs on. An `offer` is put to a seat out of turn, and a `secret_offer` is
# one where the other seats must not learn who is being asked.
DecisionKind = Literal["turn", "offer", "secret_offer", "reach"]


class IllegalAction(Exception):
    """The rules forbid an action. `reason` is stable, and `text` is fit to show to a child."""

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


@dataclass(frozen=True)
class Shapes:
    """A game's JSON types, for validation and for the OpenAPI schema."""

    rules: Any
    action: Any
    table: Any
    events: tuple[Any, ...]
    round_ended: Any


@dataclass(frozen=True)
class Game(Generic[State]):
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
    # None once the round has ended.
    to_move: Callable[[State], int | None]
    decision_kind: Callable[[State], DecisionKind]
    legal_actions: Callable[[State], Sequence[Action]]
    # Leaves the given state as it was, and raises IllegalAction.
    apply: Callable[[State, Any], tuple[State, list[Event]]]
    table: Callable[[State, int | None], Mapping[str, Any]]
    points: Callable[[State], list[int]]
    next_dealer: Callable[[State], int]

    def rules(self, preset: str | None = None, changes: Mapping[str, Any] | None = None) -> Json:
        """Every option's value: its default, then the preset, then `changes`."""
        rules: Json = {option.key: option.default for option in self.options}
        if preset is not None:
            rules |= {each.id: each for each in self.presets}[preset].changes
        return rules | {key: value for key, value in (changes or {}).items() if value is not None}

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
        )

    @cached_property
    def rule_changes_type(self) -> Any:
        """The type of `rules` in a request: any of the options."""
        fields = {option.key: NotRequired[option.annotation() | None] for option in self.options}
        changes = TypedDict(f"{self.id.title()}RuleChanges", fields)  # type: ignore[misc]
        changes.__doc__ = "Options that override the preset."
        return changes

    @cached_property
    def states(self) -> TypeAdapter[State]:
        return TypeAdapter(self.state_type)

    @cached_property
    def _actions(self) -> TypeAdapter[Action]:
        return TypeAdapter(self.shapes.action)

    def parse_action(self, data: object) -> Action:
        """A well-formed action with its null keys filled in. Raises pydantic's ValidationError."""
        return self._actions.validate_python(data, strict=True, extra="forbid")
