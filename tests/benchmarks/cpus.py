"""What a `strong` decision costs, and how well it plays: `python -m tests.benchmarks.cpus`.

In every game, one `strong` seat plays copies of a yardstick under the default rules. The deals are
seeded, so the strength figures change only when a player does.
"""

from typing import NamedTuple

from games.cpu.arena import make_plan, run
from games.cpu.registry import PLAYERS
from games.engine.registry import GAMES
from tests.benchmarks.reporting import figure, finish

MEAN_MS = {"sevens": 2, "dobon": 2, "daifugo": 3}


class Trial(NamedTuple):
    rival: str
    rounds: int
    # The floors for the percentage of first places and for the points a round.
    first: float | None = None
    points: float | None = None


# The last rival of each game plays in a way that `strong` was never trained on.
TRIALS = {
    "sevens": [
        Trial("greedy", 4000, first=67),
        Trial("blocker", 4000, first=43),
        Trial("gatekeeper", 2000),
    ],
    "dobon": [Trial("greedy", 10_000, points=3.5), Trial("trapper", 4000)],
    "daifugo": [Trial("greedy", 4000, first=48), Trial("sprinter", 2000)],
}
# A game with no floors of its own is still timed.
DEFAULT_TRIALS = [Trial("normal", 1000)]


def measure(game, trial):
    seats = ["strong", *[trial.rival] * (GAMES[game].players.default - 1)]
    # The first decision of a process also imports numpy and reads the weights.
    run(make_plan(game, seats, 1, seed="warm-up"))
    strong = run(make_plan(game, seats, trial.rounds, seed="benchmark")).seats[0]
    name = f"{game}, strong against {trial.rival}:"
    figure(f"{name} mean decision", strong.mean_ms, "ms", at_most=MEAN_MS.get(game))
    figure(f"{name} 99th percentile", strong.p99_ms, "ms")
    first, margin = 100 * strong.first_rate, 100 * strong.first_ci95
    figure(f"{name} first, +/- {margin:.1f}", first, "%", at_least=trial.first)
    points, margin = strong.mean_points, strong.points_ci95
    figure(f"{name} points a round, +/- {margin:.2f}", points, "", at_least=trial.points)


def main():
    for game in PLAYERS:
        for trial in TRIALS.get(game, DEFAULT_TRIALS):
            measure(game, trial)
    finish()


if __name__ == "__main__":
    main()
