"""How many actions the engine applies in a CPU second: `python -m tests.benchmarks.engine`."""

import statistics
import time

from games.engine.match import start
from games.engine.registry import GAMES
from tests.engine.matches import random_match

TARGETS, USUAL_TARGET = {"daifugo": 30_000}, 50_000
MATCHES = 200
REPEATS = 5


def actions_per_second(recorded):
    """Replays through MatchState.apply, with every check, event and deal that a match needs."""
    started = time.process_time()
    for setup, actions in recorded:
        match, _ = start(setup)
        for action in actions:
            match, _ = match.apply(action)
    return sum(len(actions) for _, actions in recorded) / (time.process_time() - started)


def record(game):
    matches = (random_match(game, f"benchmark {number}") for number in range(MATCHES))
    return [(played.setup, [action for _, action in played.actions]) for played in matches]


def main():
    for game in GAMES.values():
        recorded = record(game)
        rate = statistics.median(actions_per_second(recorded) for _ in range(REPEATS))
        target = TARGETS.get(game.id, USUAL_TARGET)
        verdict = "meets" if rate >= target else "MISSES"
        print(f"engine, {game.id}: {rate:,.0f} actions a CPU second, {verdict} {target:,}")


if __name__ == "__main__":
    main()
