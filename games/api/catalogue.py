"""The games, with enough labels to draw a settings screen."""

from datetime import date
from typing import Annotated, Any

from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.services import summaries
from config.base.language import language_of
from config.base.operations import operation
from config.base.pagination import page_of
from config.base.problems import NOT_FOUND
from config.base.text import Language
from config.base.views import ApiView
from games.api.shapes import GameId, about
from games.cpu.levels import CPU_LEVEL
from games.engine import contract, options
from games.engine.registry import GAMES


class Choice(TypedDict):
    """One value of an option."""

    value: options.Value
    label: str


class Option(TypedDict):
    """One control of a settings screen."""

    key: str
    label: str
    help: str
    default: options.Value
    values: list[Choice]


class Preset(TypedDict):
    """A named set of rules, with every option's value."""

    id: str
    label: str
    rules: dict[str, options.Value]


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
        language, summary = language_of(request), summaries.of_games(GAMES)
        results = [_game(game, summary[game.id], language) for game in GAMES.values()]
        return Response({"results": results, "next": None})


class OneGame(ApiView):
    @operation("getGame", "Read a game", "Games", {200: Game}, "ignored", errors=[NOT_FOUND])
    def get(self, request: Request, game: str) -> Response:
        """`sevens` or `dobon`, with its presets, settings and options."""
        if game not in GAMES:
            raise NOT_FOUND()
        return Response(_game(GAMES[game], summaries.of_games([game])[game], language_of(request)))


def _game(game: contract.Game[Any], summary: summaries.Summary, language: Language) -> Game:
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
        "presets": [
            {"id": preset.id, "label": preset.label.into(language), "rules": game.rules(preset.id)}
            for preset in game.presets
        ],
        "settings": [_option(option, language) for option in settings],
        "options": [_option(option, language) for option in game.options],
    }


def _option(option: options.Option, language: Language) -> Option:
    return {
        "key": option.key,
        "label": option.label.into(language),
        "help": option.help.into(language),
        "default": option.default,
        "values": [
            {"value": value, "label": label.into(language)}
            for value, label in option.values.items()
        ],
    }
