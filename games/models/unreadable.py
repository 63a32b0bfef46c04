"""Matches that this release can't read, as when a later one made them and was rolled back."""

from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.db import models

from games.engine.contract import Game
from games.engine.events import Json
from games.engine.registry import GAMES


class Unreadable(Exception):
    """The message says why, and holds nothing secret."""


def stored_rules(
    game_id: str, version: int, api_level: int, stored: Json, at_default: Collection[str]
) -> tuple[Game[Any], Json]:
    """The version of the game that a match began under, and every option's value in it."""
    if game_id not in GAMES:
        raise Unreadable(f"there is no game {game_id}")
    game = GAMES[game_id].versions.get(version)
    if game is None:
        raise Unreadable(f"{game_id} has no rules version {version}")
    if api_level > settings.API_LEVEL:
        raise Unreadable(f"it needs API level {api_level}")
    # PostgreSQL's jsonb reorders keys, so the options are put back in the game's own order.
    rules = {option.key: stored.get(option.key, option.default) for option in game.options}
    unknown = [key for key in stored if key not in rules and key not in at_default]
    unknown += [option.key for option in game.options if rules[option.key] not in option.values]
    if unknown:
        raise Unreadable(f"it has an unknown setting of {', '.join(unknown)}")
    return game, rules


class SetAside(models.Model):
    """The sweeper's note that a match is due but unreadable. The match itself is not touched."""

    # Not a foreign key, so that a release without this table can still purge the match.
    match_id = models.UUIDField(primary_key=True)
    checked_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.match_id} is set aside"
