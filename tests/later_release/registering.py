from pathlib import Path

from games.cpu.registry import PLAYERS
from games.engine.registry import GAMES
from games.guides import svg
from games.guides.contract import Guide
from games.guides.registry import GUIDES
from tests.later_release.duel import DUEL_PLAYERS


def register(*games):
    """Call it from the settings, before anything has built a type from the registries."""
    GAMES.update({game.id: game for game in games})
    PLAYERS["duel"] = DUEL_PLAYERS
    card = {"card": lambda language: svg.picture(svg.hand(["KS"], set(), 40))}
    GUIDES["duel"] = Guide(Path(__file__).parent / "guide", card)
