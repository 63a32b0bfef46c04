"""How many solo players two cores hold, the load generator's own share included."""

import argparse
import json
import time
from pathlib import Path

from tests.benchmarks.reporting import figure, finish, megabytes, percentile
from tests.support.cluster import Cluster
from tests.support.crowd import Crowd

THINK_SECONDS, TARGET_MS = 4, 250
PROCESSES = ["web1", "web2", "worker1", "worker2", "sweeper"]
STEPS = {"normal": (150, 300, 450, 600, 900), "strong": (50, 100, 150, 200)}
OVERLOAD = {"players": 1000, "level": "strong"}


def measure(cluster, players, level, seconds):
    with Crowd(cluster.urls, players, THINK_SECONDS, cpu_level=level) as crowd:
        time.sleep(2 * THINK_SECONDS)
        began = time.monotonic()
        time.sleep(seconds)
        times = [each * 1000 for each in crowd.turn_seconds(began)]
        refused = crowd.statuses[503]
    assert not crowd.faults, crowd.faults[:3]
    point = {"level": level, "players": players, "refused": refused}
    return point | {"p50": percentile(times, 50), "p99": percentile(times, 99)}


def ladder(cluster, level, seconds):
    """Until the first step that misses."""
    for players in STEPS[level]:
        point = measure(cluster, players, level, seconds)
        name = f"{players} players against {level}: median {point['p50']:.0f} ms, 99th percentile"
        figure(name, point["p99"], "ms", TARGET_MS if (level, players) == ("normal", 300) else None)
        yield point
        if point["p99"] > TARGET_MS:
            return


def overload(cluster, seconds):
    point = measure(cluster, **OVERLOAD, seconds=seconds)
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
    parser.add_argument("--soak", type=int, metavar="MINUTES", help="watch memory instead")
    parser.add_argument("--save", type=Path, help="write the points as JSON, for the plot")
    options = parser.parse_args()
    with Cluster(PROCESSES, TEFUDA_RATE_LIMITS="off") as cluster:
        if options.soak:
            soak(cluster, options.soak)
        else:
            points = [point for level in STEPS for point in ladder(cluster, level, options.seconds)]
            if options.save:
                options.save.write_text(json.dumps(points))
            overload(cluster, options.seconds)
    finish()


if __name__ == "__main__":
    main()
