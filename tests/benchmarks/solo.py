"""What a game action costs over whole solo matches, against the first release."""

import argparse
import time
from collections import defaultdict
from statistics import median

from tests.benchmarks import releases
from tests.benchmarks.reporting import cpu_ms_of_each, figure, finish
from tests.support.crowd import Crowd

PLAYERS, THINK_SECONDS, SECONDS = 75, 1, 10
# Long enough for the sweeper to pack the last match.
AFTERWARDS_SECONDS = 6


def actions_of(crowd):
    return sum(
        len(bot.call("GET", f"/matches/{match_id}/record")["actions"])
        for bot in crowd.bots
        for match_id in bot.acknowledged
    )


def play(cluster):
    cluster.redis.flushall()  # One address may sign up only so many players in an hour.
    with Crowd(cluster.urls, PLAYERS, THINK_SECONDS) as crowd:
        time.sleep(SECONDS)
        crowd.play_out()
    assert not crowd.faults, crowd.faults[:3]
    time.sleep(AFTERWARDS_SECONDS)
    return crowd


def action_ms(cluster):
    """Every process's CPU time, divided by the actions of humans and CPUs."""
    spent, crowd = cpu_ms_of_each(cluster, lambda: play(cluster))
    actions = actions_of(crowd)
    return {name: ms / actions for name, ms in spent.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of these is reported")
    options, runs = parser.parse_args(), defaultdict(list)
    with releases.both(["web", "worker", "sweeper"]) as clusters:
        for _ in range(options.runs):
            for release, cluster in clusters.items():
                runs[release].append(action_ms(cluster))
    total = {release: median(sum(run.values()) for run in runs[release]) for release in runs}
    for release, cluster in clusters.items():
        figure(f"A game action, {release}", total[release], "ms")
        for name in cluster.names:
            figure(f"  in {name}", median(run[name] for run in runs[release]), "ms")
    figure("Today's, as a multiple of the release's", total["today"] / total["released"], "x", 0.5)
    finish()


if __name__ == "__main__":
    main()
