"""Measurements of the Sevens players that the arena's command line can't make.

python -m games.training.sevens.measure cost
python -m games.training.sevens.measure budget
"""

import argparse
import json
import time
from collections.abc import Callable
from itertools import product
from random import Random
from statistics import fmean, quantiles
from typing import TypeVar

from games.cpu.arena import make_plan, run
from games.cpu.contract import Player, View
from games.cpu.sevens.players import advise, strong
from games.engine.contract import Action
from games.engine.events import Json

T = TypeVar("T")
BUDGETS = (0, 45, 150, 450)
# The options that make playouts longer, or their turns slower.
COSTLY: dict[str, tuple[object, ...]] = {
    "pass_limit": ("3", "unlimited"),
    "joker": ("none", "either"),
    "ace_king": ("ends", "wrap"),
    "lay_sevens": (True, False),
}


def hint_follower(playouts: int) -> Player:
    return lambda view, rng: advise(view, rng, playouts)[0].action


def budget(rounds: int | None) -> None:
    """How well a seat does by following hints of each budget. A budget of 0 is `strong` itself."""
    rows = []
    for playouts in BUDGETS:
        player = hint_follower(playouts) if playouts else strong
        seats: list[str | Player] = [player, "greedy", "greedy", "greedy"]
        report = run(make_plan("sevens", seats, rounds or 1000, seed="budget")).as_json()
        figures = ("mean_points", "points_ci95", "first_rate", "mean_ms")
        row = {name: report["seats"][0][name] for name in figures}
        rows.append({"budget": playouts, "rounds": report["rounds"]} | row)
    print(json.dumps(rows, indent=1))


def timed(function: Callable[[View, Random], T], times: list[float]) -> Callable[[View, Random], T]:
    def player(view: View, rng: Random) -> T:
        started = time.process_time()
        result = function(view, rng)
        times.append(1000 * (time.process_time() - started))
        return result

    return player


def cost_of(seats: int, rules: Json, rounds: int) -> tuple[list[float], list[float]]:
    """The times of `strong` among `normal` seats, and of `advise` at every eighth decision."""
    choosing: list[float] = []
    advising: list[float] = []
    choose = timed(strong, choosing)
    hint = timed(advise, advising)

    def player(view: View, rng: Random) -> Action:
        if len(choosing) % 8 == 0:
            hint(view, rng)
        return choose(view, rng)

    run(make_plan("sevens", [player, *["normal"] * (seats - 1)], rounds, rules=rules, seed="cost"))
    return choosing, advising


def cost(rounds: int | None) -> None:
    for seats, values in product((3, 5), product(*COSTLY.values())):
        choosing, advising = cost_of(seats, dict(zip(COSTLY, values, strict=True)), rounds or 15)
        p99 = quantiles(choosing, n=100, method="inclusive")[-1]
        print(
            f"{seats} seats, {values}: strong {fmean(choosing):.2f} ms, p99 {p99:.1f};",
            f"advise {fmean(advising):.1f} ms, at most {max(advising):.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("budget", "cost"))
    parser.add_argument("--rounds", type=int)
    arguments = parser.parse_args()
    {"budget": budget, "cost": cost}[arguments.what](arguments.rounds)


if __name__ == "__main__":
    main()
