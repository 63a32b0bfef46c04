"""Request bodies for the schema's examples, made from whichever games there are."""

from games.engine.events import Json
from games.engine.registry import GAMES

_FIRST = next(iter(GAMES.values()))

QUICK_MATCHES: dict[str, Json] = {game.name.en: {"game": game.id} for game in GAMES.values()}
NEW_MATCHES: dict[str, Json] = QUICK_MATCHES | {
    "Your own rules": {
        "game": _FIRST.id,
        "players": min(_FIRST.players.values),
        "cpu_level": "strong",
        "preset": _FIRST.presets[-1].id,
        "rules": {option.key: list(option.values)[-1] for option in _FIRST.options[:1]},
    },
    "Practice": {"game": _FIRST.id, "seed": "lesson 1"},
}
ACTIONS: dict[str, Json] = {
    f"{game.name.en}: {title}": {"version": 9, "action": action}
    for game in GAMES.values()
    for title, action in game.shapes.examples.items()
}
