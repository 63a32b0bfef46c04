"""The games, with enough labels to draw a settings screen."""

from datetime import date
from typing import Annotated, Any

from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.services import summaries
from config.base.language import language_of
from config.base.levels import level_of
from config.base.operations import operation
from config.base.pagination import page, page_of
from config.base.problems import NOT_FOUND
from config.base.text import Language
from config.base.views import ApiView
from games.api.shapes import GameId, about
from games.cpu.levels import CPU_LEVEL
from games.engine import contract, options
from games.services import catalogue


class Choice(TypedDict):
    """One value of an option."""

    id: Annotated[str, about("The value as text, which a request's `rules` accepts too.")]
    value: options.Value
    label: str


class Option(TypedDict):
    """One control of a settings screen."""

    key: str
    label: str
    help: str
    default: options.Value
    default_id: Annotated[str, about("The `id` of the default value.")]
    values: list[Choice]


class Preset(TypedDict):
    """A named set of rules, with every option's value."""

    id: str
    label: str
    rules: dict[str, options.Value]
    rule_ids: Annotated[dict[str, str], about("The same, with each value's `id`.")]


class GameCounts(TypedDict):
    """A game's counters."""

    views: Annotated[int, about("Each viewer counts once a day.")]
    ratings: int
    comments: Annotated[int, about("Public comments, replies included.")]


class Game(TypedDict):
    """A game and what can be chosen for it."""

    id: GameId
    name: str
    version: Annotated[str | None, about("Of its highest published release, if it has one.")]
    updated_on: Annotated[date | None, about("The date of its latest changelog entry.")]
    counts: GameCounts
    comments_open: Annotated[bool, about("False while moderators have closed its comments.")]
    presets: list[Preset]
    settings: Annotated[list[Option], about("Each `key` is a field of a new match.")]
    options: Annotated[list[Option], about("Each `key` is a field of a new match's `rules`.")]


class Games(ApiView):
    @operation("listGames", "List the games", "Games", {200: page_of("GamePage", Game)}, "ignored")
    def get(self, request: Request) -> Response:
        """Every game, with its presets, settings and options."""
        level, language = level_of(request), language_of(request)
        games = catalogue.games_at(level)
        summary = summaries.of_games(game.id for game in games)
        results = [_game(game, summary[game.id], level, language) for game in games]
        return Response(page(request, results))


class OneGame(ApiView):
    @operation("getGame", "Read a game", "Games", {200: Game}, "ignored", errors=[NOT_FOUND])
    def get(self, request: Request, game: str) -> Response:
        """One of the listed games, by its `id`."""
        level = level_of(request)
        found = catalogue.game_at(game, level)
        return Response(_game(found, summaries.of_games([game])[game], level, language_of(request)))


def _game(
    game: contract.Game[Any], summary: summaries.Summary, level: int, language: Language
) -> Game:
    presets = catalogue.values_at(game.preset_option, level)
    settings = (game.players, game.rounds, CPU_LEVEL, game.preset_option)
    return {
        "id": game.id,
        "name": game.name.into(language),
        "version": summary.version,
        "updated_on": summary.updated_on,
        "counts": {
            "views": summary.views,
            "ratings": summary.ratings,
            "comments": summary.comments,
        },
        "comments_open": summary.comments_open,
        "presets": [_preset(game, each, language) for each in game.presets if each.id in presets],
        "settings": [_option(option, level, language) for option in settings],
        "options": [_option(option, level, language) for option in game.options],
    }


def _preset(game: contract.Game[Any], preset: options.Preset, language: Language) -> Preset:
    rules = game.rules(preset.id)
    ids = {key: options.as_text(value) for key, value in rules.items()}
    return {"id": preset.id, "label": preset.label.into(language), "rules": rules, "rule_ids": ids}


def _option(option: options.Option, level: int, language: Language) -> Option:
    return {
        "key": option.key,
        "label": option.label.into(language),
        "help": option.help.into(language),
        "default": option.default,
        "default_id": options.as_text(option.default),
        "values": [
            {"id": options.as_text(v), "value": v, "label": option.values[v].into(language)}
            for v in catalogue.values_at(option, level)
        ],
    }
