"""Arena matches of one CPU level among copies of another."""

from collections.abc import Iterator
from math import log
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cpu.arena import make_plan
from games.cpu.arena.rounds import play_deals
from games.cpu.contract import Level
from games.engine.contract import Game
from games.engine.match import ranks
from games.engine.registry import GAMES

# A row for each match. It has the lone player's rank, and then the others'.
Ranks = NDArray[np.int_]
# The default match fixes the anchors, so it is played this many times as much as the others.
DEFAULT_WEIGHT = 3


class Format(NamedTuple):
    seats: int
    rounds: int


class Table(NamedTuple):
    player: Level
    among: Level
    format: Format


def default_format(game: Game[Any]) -> Format:
    return Format(int(game.players.default), int(game.rounds.default))


def formats(game: Game[Any]) -> list[Format]:
    """The default match, and each that differs from it in its seats alone or its rounds alone."""
    seats, rounds = default_format(game)
    varied = {Format(int(each), rounds) for each in game.players.values}
    return sorted(varied | {Format(seats, int(each)) for each in game.rounds.values})


def tables(game: Game[Any]) -> Iterator[Table]:
    yield Table("easy", "normal", default_format(game))
    yield Table("normal", "normal", default_format(game))
    for each in formats(game):
        yield Table("normal", "easy", each)
        yield Table("strong", "normal", each)


def play(game_id: str, table: Table, rounds: int, kept_in: Path | None) -> Ranks:
    """Play about this many rounds, unless an earlier run has kept them."""
    game, (seats, length) = GAMES[game_id], table.format
    rounds *= DEFAULT_WEIGHT if table.format == default_format(game) else 1
    name = f"{game.id}-{table.player}-{table.among}-{seats}x{length}-{rounds}"
    kept = kept_in / f"{name}.npy" if kept_in else None
    if kept and kept.exists():
        return np.asarray(np.load(kept))
    seated = [table.player, *[table.among] * (seats - 1)]
    plan = make_plan(game.id, seated, rounds // length, seed=name, length=length)
    played = np.array([ranks(each.points) for each in play_deals(plan, range(plan.deals))])
    if kept:
        np.save(kept, played)
    return played


def edge(played: Ranks) -> float:
    """The log-odds that the lone player finishes ahead of a given rival. A tie counts as half."""
    ahead = float((1 + np.sign(played[:, 1:] - played[:, :1])).mean()) / 2
    return log(ahead / (1 - ahead))
