"""What a client of a given API level may choose from."""

from collections.abc import Mapping
from typing import Any

from config.base import levels
from config.base.problems import NOT_FOUND
from games.cpu.levels import CPU_LEVEL
from games.engine.contract import Game
from games.engine.options import Option, Value
from games.engine.registry import GAMES


def games_at(level: int) -> list[Game[Any]]:
    return [game.at_level(level) for game in GAMES.values() if game.first_api_level <= level]


def game_at(game_id: str, level: int) -> Game[Any]:
    """The version of the rules that this client's new matches get."""
    if game_id not in GAMES:
        raise NOT_FOUND()
    levels.require(GAMES[game_id].first_api_level, level)
    return GAMES[game_id].at_level(level)


def values_at(option: Option, level: int) -> list[Value]:
    return [value for value in option.values if option.api_level_of(value) <= level]


def require_offered(game: Game[Any], chosen: Mapping[str, Value | None], level: int) -> None:
    """A request is validated against the newest rules, which may offer more than this version."""
    options = (game.players, game.rounds, game.preset_option, CPU_LEVEL, *game.options)
    offered = {option.key: values_at(option, level) for option in options}
    if any(v is not None and v not in offered.get(key, ()) for key, v in chosen.items()):
        raise levels.too_new()
