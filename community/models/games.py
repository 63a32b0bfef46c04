"""The games that rows belong to. The `games` app names them at start."""

from django.utils.translation import get_language

from config.base.text import Text

GAME_NAMES: dict[str, Text] = {}
# The lowest API level whose clients know each game.
GAME_LEVELS: dict[str, int] = {}


def game_choices() -> list[tuple[str, str]]:
    japanese = (get_language() or "").startswith("ja")
    return [(game, name.ja if japanese else name.en) for game, name in GAME_NAMES.items()]
