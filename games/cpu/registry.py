"""Every game's CPU players, by the game's id."""

from games.cpu.contract import Players
from games.cpu.daifugo.players import DAIFUGO_PLAYERS
from games.cpu.dobon.players import DOBON_PLAYERS
from games.cpu.sevens.players import SEVENS_PLAYERS

PLAYERS: dict[str, Players] = {
    "sevens": SEVENS_PLAYERS,
    "dobon": DOBON_PLAYERS,
    "daifugo": DAIFUGO_PLAYERS,
}
