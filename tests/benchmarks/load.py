"""How many solo players two cores hold beside the load generator, against the first release."""

import argparse
import json
import time
from pathlib import Path
from statistics import median

from tests.benchmarks import releases
from tests.benchmarks.reporting import figure, finish, megabytes, percentile
from tests.support.cluster import Cluster
from tests.support.crowd import Crowd

THINK_SECONDS, TARGET_MS = 4, 250
PROCESSES = ["web1", "web2", "worker1", "worker2", "sweeper"]
# Each step of the search has this many times the players of the one below.
STEP, FEWEST = 1.2, 20
FIRST_GUESS = {"normal": 200, "strong": 75}
# How many times the first release's players today's code must hold.
GAIN = {"normal": 2, "strong": 4}


def measure(cluster, players, level, seconds):
    with Crowd(cluster.urls, players, THINK_SECONDS, cpu_level=level) as crowd:
        time.sleep(2 * THINK_SECONDS)
        began, refused_at_the_start = time.monotonic(), crowd.statuses[503]
        time.sleep(seconds)
        times = [each * 1000 for each in crowd.turn_seconds(began)]
        refused = crowd.statuses[503] - refused_at_the_start
    assert not crowd.faults, crowd.faults[:3]
    point = {"level": level, "players": players, "refused": refused}
    return point | {"p50": percentile(times, 50), "p99": percentile(times, 99)}


def capacity(cluster, level, guess, seconds):
    """The most players that were held, and the points measured on the way there from a guess."""
    players, points, held, too_many = guess, [], 0, False
    while players >= FEWEST and not (held and too_many):
        point = measure(cluster, players, level, seconds)
        points.append(point)
        figure(
            f"  {players} players: median {point['p50']:.0f} ms, 99th percentile",
            point["p99"],
            "ms",
        )
        if point["p99"] <= TARGET_MS and not point["refused"]:
            held, players = players, round(players * STEP)
        else:
            too_many, players = True, round(players / STEP)
    return held, points


def compare(clusters, level, runs, seconds):
    """The releases take turns, and each search starts where that release's last one ended."""
    held, points = {release: [] for release in clusters}, []
    for _ in range(runs):
        for release, cluster in clusters.items():
            print(f"Against {level}, {release}:")
            guess = max(_guess(held, release, level), FEWEST)
            players, its_points = capacity(cluster, level, guess, seconds)
            held[release].append(players)
            points += [point | {"release": release} for point in its_points]
    for release, each in held.items():
        figure(f"Players held against {level}, {release}: median of {each}", median(each), "")
    gain = median(held["today"]) / max(median(held["released"]), FEWEST)
    figure("  today's, as a multiple of the release's", gain, "x", at_least=GAIN[level])
    return points


def _guess(held, release, level):
    if held[release]:
        return held[release][-1]
    return GAIN[level] * held["released"][-1] if release == "today" else FIRST_GUESS[level]


def overload(cluster, players, seconds):
    point = measure(cluster, players, "strong", seconds)
    figure(
        f"{point['players']} players against strong: requests shed with 503", point["refused"], ""
    )
    after = measure(cluster, 150, "normal", 10)
    figure("150 against normal straight afterwards: 99th percentile", after["p99"], "ms", TARGET_MS)


def soak(cluster, minutes):
    ours = [cluster.processes[name] for name in PROCESSES]
    with Crowd(cluster.urls, 150, THINK_SECONDS) as crowd:
        for minute in range(1, minutes + 1):
            time.sleep(60)
            figure(f"Memory of web, worker and sweeper after {minute} min", megabytes(*ours), "MB")
    assert not crowd.faults, crowd.faults[:3]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, help="measured at each step")
    parser.add_argument("--runs", type=int, default=3, help="the median of these is reported")
    parser.add_argument("--soak", type=int, metavar="MINUTES", help="watch memory instead")
    parser.add_argument("--save", type=Path, help="write the points as JSON, for the plot")
    options = parser.parse_args()
    if options.soak:
        with Cluster(PROCESSES, TEFUDA_RATE_LIMITS="off") as cluster:
            soak(cluster, options.soak)
        return
    with releases.both(PROCESSES, TEFUDA_RATE_LIMITS="off") as clusters:
        points = []
        for level in GAIN:
            points += compare(clusters, level, options.runs, options.seconds)
        if options.save:
            options.save.write_text(json.dumps(points))
        most = max(point["players"] for point in points)
        overload(clusters["today"], 2 * most, options.seconds)
    finish()


if __name__ == "__main__":
    main()
