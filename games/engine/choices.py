"""Validates a game, preset or rules that come from a file or the command line.

Each failure has a one-line message that is ready to print.
"""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter, ValidationError

from games.engine.contract import Game
from games.engine.events import Json
from games.engine.options import Option
from games.engine.registry import GAMES

LONGEST_QUOTE = 80


class BadChoice(ValueError):
    """A game, seat count, round count, preset or rule is not one of those allowed."""


def quote(value: object) -> str:
    """Format an untrusted value for a message, as one short line of JSON with no control codes."""
    try:
        text = json.dumps(value, ensure_ascii=False, default=repr)
    except RecursionError:
        return "a deeply nested value"
    shown = "".join(char if char.isprintable() else "?" for char in text[:LONGEST_QUOTE])
    return shown + "..." * (len(text) > LONGEST_QUOTE)


def not_one_of(what: str, given: object, choices: Iterable[object]) -> BadChoice:
    return BadChoice(f"{what} must be one of {', '.join(map(quote, choices))}, not {quote(given)}")


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise not_one_of("the game", name, GAMES)
    return GAMES[name]


def check_choice(option: Option, given: object, what: str) -> None:
    if given not in option.values:
        raise not_one_of(what, given, sorted(option.values))


def resolve_rules(game: Game[Any], preset: str | None, changes: object) -> Json:
    """Validate a preset and untrusted changes to it, and return the value of every option."""
    if preset is not None:
        check_choice(game.preset_option, preset, "the preset")
    adapter = TypeAdapter(game.rule_changes_type)
    try:
        return game.rules(preset, adapter.validate_python(changes, strict=True, extra="forbid"))
    except ValidationError as error:
        problem = error.errors()[0]
    if not problem["loc"]:
        raise BadChoice(f"the rules must be a JSON object of options, not {quote(changes)}")
    key, options = problem["loc"][0], {option.key: option for option in game.options}
    if key not in options:
        raise not_one_of(f"a rule of {game.id}", key, options)
    raise not_one_of(f"the rule {key}", problem["input"], options[str(key)].values)


def action_fault(error: ValidationError) -> str:
    """Describe the key that made `Game.parse_action` fail."""
    problem = error.errors()[0]
    if len(problem["loc"]) < 2:
        return 'no known "type"'
    fault = {"missing": "missing", "extra_forbidden": "unknown"}.get(problem["type"], "invalid")
    return f"{fault} {quote(problem['loc'][1])}"
