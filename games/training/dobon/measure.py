"""Measures what the arena's command line can't: budgets, hints, and very many rounds.

python -m games.training.dobon.measure budget --rounds 4000
python -m games.training.dobon.measure hints --rounds 42
python -m games.training.dobon.measure fast --rounds 200000
"""

import argparse
import json
from importlib.util import find_spec
from random import Random

import numpy as np

from games.cpu import arena
from games.cpu.contract import Player, View
from games.cpu.dobon.network import NAME, WEIGHTS
from games.cpu.dobon.players import advise, strong_with_budget
from games.cpu.network import read_layers
from games.engine.contract import Action
from games.engine.events import Json

BUDGETS = (0, 20, 40, 80)
# Training uses another seed.
FAST_SEED = 2


def at_budget(budget: int, rounds: int) -> Json:
    seats = (strong_with_budget(budget), "greedy", "greedy", "greedy")
    report = arena.run(arena.make_plan("dobon", seats, rounds, seed="budget")).as_json()
    figures = ("mean_points", "points_ci95", "first_rate", "mean_ms")
    strong = report["seats"][0]
    return {"budget": budget, "rounds": report["rounds"]} | {key: strong[key] for key in figures}


def follows_hints(view: View, rng: Random) -> Action:
    return advise(view, rng)[0].action


def hint_cost(seats: int, preset: str, rounds: int) -> Json:
    players: list[str | Player] = [follows_hints, *["normal"] * (seats - 1)]
    plan = arena.make_plan("dobon", players, rounds, preset=preset, seed="hints")
    seat = arena.run(plan).seats[0]
    return {"seats": seats, "preset": preset, "mean_ms": seat.mean_ms, "p99_ms": seat.p99_ms}


def fast_strength(rounds: int) -> Json:
    from games.training.dobon.compiled import blank_rounds, play_trial

    layers = tuple(layer.astype(np.float32) for layer in read_layers(WEIGHTS)[NAME])
    points = np.zeros(rounds)
    play_trial(blank_rounds(1)[0], layers, np.random.default_rng(FAST_SEED), points)
    ci95 = 1.96 * points.std() / rounds**0.5
    return {"rounds": rounds, "mean_points": points.mean(), "points_ci95": ci95}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Dobon's strong player.")
    parser.add_argument("what", choices=["budget", "hints", "fast"])
    parser.add_argument("--rounds", type=int, required=True)
    options = parser.parse_args()
    if options.what == "budget":
        found = [at_budget(budget, options.rounds) for budget in BUDGETS]
    elif options.what == "fast":
        if options.rounds < 1 or find_spec("numba") is None:
            parser.error("fast needs at least one round, and numba to be installed")
        found = [fast_strength(options.rounds)]
    else:
        tables = [(seats, preset) for seats in (3, 7) for preset in ("basic", "house")]
        found = [hint_cost(seats, preset, options.rounds) for seats, preset in tables]
    print(json.dumps(found, indent=1))


if __name__ == "__main__":
    main()
