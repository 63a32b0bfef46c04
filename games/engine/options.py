"""Game options and presets. One definition serves the settings screen, validation and schema."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticCustomError

from config.base.text import Text

Value = bool | int | str
ON = Text("On", "あり")
OFF = Text("Off", "なし")


def as_text(value: Value) -> str:
    """Write a value as text, for clients that have no type for "a boolean, number or string"."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    key: str
    label: Text
    help: Text
    default: Value
    values: Mapping[Any, Text]
    # The API level of each value that was added after the option itself was released.
    api_levels: Mapping[Any, int] = field(default_factory=dict)

    def api_level_of(self, value: Value) -> int:
        return self.api_levels.get(value, 1)

    def annotation(self, *, or_text: bool = False) -> Any:
        """The type of this option in a request. With `or_text`, "true" also stands for true."""
        numbers = [int(v) for v in self.values if isinstance(v, str) and v.isdigit()]
        choices: Any = Literal[tuple(self.values)]
        accepted: Any = choices | Literal[tuple(numbers)] if numbers else choices
        check = BeforeValidator(
            self._check_text if or_text else self._check, json_schema_input_type=accepted
        )
        return Annotated[choices, check, Field(description=self.help.en)]

    def _check_text(self, given: object) -> object:
        return self._check(next((each for each in self.values if as_text(each) == given), given))

    def _check(self, given: object) -> object:
        # Types are compared too, because Python takes True, 1 and 1.0 for the same value.
        for value in self.values:
            spelt_as_number = type(given) is int and isinstance(value, str) and str(given) == value
            if spelt_as_number or (type(given) is type(value) and given == value):
                return value
        raise PydanticCustomError("not_a_choice", "not a choice", {"choices": list(self.values)})


@dataclass(frozen=True)
class Preset:
    id: str
    label: Text
    changes: Mapping[str, Value]


def switch(key: str, label: Text, help: Text, *, default: bool) -> Option:
    values = {True: ON, False: OFF} if default else {False: OFF, True: ON}
    return Option(key, label, help, default, values)


def players_option(*counts: int) -> Option:
    return Option(
        "players",
        Text("Players", "人数"),
        Text(
            "How many seats there are, counting yours.",
            "あなたを入れて、何人であそぶかを決めます。",
        ),
        4,
        {count: Text(f"{count} players", f"{count}人") for count in counts},
    )


def rounds_option(*counts: int, default: int) -> Option:
    return Option(
        "rounds",
        Text("Rounds", "ラウンド数"),
        Text(
            "How many rounds the match lasts. The highest total score wins.",
            "何回戦であそぶかを決めます。合計点がいちばん高い人の勝ちです。",
        ),
        default,
        {n: Text("1 round" if n == 1 else f"{n} rounds", f"{n}回戦") for n in counts},
    )
