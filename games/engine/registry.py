"""Every game, by id."""

from typing import Any

from games.engine.contract import Game
from games.engine.daifugo.game import DAIFUGO
from games.engine.dobon.game import DOBON
from games.engine.sevens.game import SEVENS

GAMES: dict[str, Game[Any]] = {game.id: game for game in (SEVENS, DOBON, DAIFUGO)}
