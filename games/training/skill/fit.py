"""Fits and tunes each game's rating scale, and writes games/skill/scales.json.

docs/skill.md has the command that made the shipped file.
"""

import argparse
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from games.engine.contract import Game
from games.engine.registry import GAMES
from games.skill.scales import SCALES, SCALES_FILE
from games.training.skill import matches
from games.training.skill.careers import Careers, simulate
from games.training.skill.fitting import Played, fit
from games.training.skill.matches import Table
from games.training.skill.tuning import Trial, tune

ROUNDS = 6_000
PLAYERS = 400
# The checks of other kinds of match need only a mean, so they simulate this share of the players.
CHECKED_SHARE = 0.25


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the skill ratings' scales.")
    add = parser.add_argument
    add("games", nargs="*", default=list(GAMES), help="all by default; the others stay as they are")
    add(
        "--rounds",
        type=_game_and_rounds,
        action="append",
        default=[],
        metavar="GAME=N",
        help=f"how many rounds each kind of table plays in one game, instead of {ROUNDS}",
    )
    add("--keep", type=Path, help="a folder that keeps the arena's results for the next run")
    add("--plot", type=Path, help="draw the simulated players in this PNG file")
    add("--out", type=Path, default=SCALES_FILE)
    options = parser.parse_args()
    if unknown := {*options.games, *dict(options.rounds)} - GAMES.keys():
        parser.error(f"there is no game called {min(unknown)}")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    trials, farmers = {}, {}
    with ProcessPoolExecutor() as pool:
        for game in options.games:
            rounds = dict(options.rounds).get(game, ROUNDS)
            trials[game], farmers[game] = _study(GAMES[game], rounds, options.keep, pool)
    _save(trials, options.out)
    if options.plot:
        from games.training.skill.plotting import plot

        plot(trials, farmers, options.plot)


def _game_and_rounds(text: str) -> tuple[str, int]:
    game, rounds = text.split("=")
    return game, int(rounds)


def _study(
    game: Game[Any], rounds: int, keep: Path | None, pool: Executor
) -> tuple[Trial, Careers]:
    """The tuned scale, and the careers of `normal` players who farm `easy` CPUs."""
    tables, usual = list(matches.tables(game)), matches.default_format(game)
    play = partial(matches.play, game.id, rounds=rounds, kept_in=keep)
    played = dict(zip(tables, pool.map(play, tables), strict=True))
    trial = tune(fit(game, played), usual, played, PLAYERS)
    print(f"{game.name.en}: {trial.scale}")
    print(f"In order nine times in ten after {trial.matches_needed} matches")
    return trial, _check(trial, played, pool)[Table("normal", "easy", usual)]


def _check(trial: Trial, played: Played, pool: Executor) -> dict[Table, Careers]:
    """Print where each kind of table leads a rating, beside the player's true level."""
    length, players = trial.careers["normal"].shape[1], round(PLAYERS * CHECKED_SHARE)
    run = partial(simulate, trial.scale, players=players, matches=length)
    checked = dict(zip(played, pool.map(run, played, played.values()), strict=True))
    for (player, among, (seats, rounds)), careers in checked.items():
        last, true = careers[:, -1], trial.scale.anchors[player]
        print(
            f"  {player:6} among {among:6} {seats} seats {rounds:2} rounds: {last.mean():.0f}"
            f" ± {last.std():.0f}, true {true}, highest ever {careers.max():.0f}"
        )
    return checked


def _save(trials: dict[str, Trial], path: Path) -> None:
    scales = SCALES.validate_json(path.read_bytes()) if path.exists() else {}
    scales |= {game: trial.scale for game, trial in trials.items()}
    path.write_bytes(SCALES.dump_json(scales, indent=2) + b"\n")


if __name__ == "__main__":
    main()
