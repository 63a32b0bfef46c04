"""What events and webhooks cost play, on PostgreSQL and Redis.

The two sides of each comparison run at the same time, so the machine's drift falls on both alike.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from statistics import median

from tests.benchmarks.reporting import cpu_ms_of_each, figure, finish, percentile
from tests.benchmarks.tables import Connection, Tables, sign_up
from tests.support import first_release
from tests.support import receiver as answers
from tests.support.cluster import Cluster
from tests.support.crowd import Crowd
from tests.support.receiver import Receiver

# The last commit on main without events.
BEFORE_EVENTS = "01f5ab5"
PROCESSES = ["web", "worker", "reviewer", "sweeper"]
SETTINGS = {"TEFUDA_WEBHOOKS_PRIVATE": "on", "TEFUDA_RATE_LIMITS": "off"}
PLAYERS, THINK_SECONDS, SECONDS = 25, 0.25, 15


def play_solo(cluster):
    with Crowd(cluster.urls, PLAYERS, THINK_SECONDS) as crowd:
        time.sleep(SECONDS)
        crowd.play_out()
    assert not crowd.faults, crowd.faults[:3]
    return crowd.turn_seconds(since=0)


def solo_move_ms(cluster):
    """Every process's CPU time for a human's move, with the CPUs' answers."""
    spent, turns = cpu_ms_of_each(cluster, lambda: play_solo(cluster))
    return sum(spent.values()) / len(turns)


def table_move_ms(cluster):
    ports = [(cluster.ports["web"],) * 2] * 4
    tables = Tables(ports, sign_up(cluster, 200), Connection.stream)
    spent, moves = cpu_ms_of_each(cluster, lambda: tables.play(20))
    return sum(spent.values()) / moves


def side_by_side(measure, *clusters):
    with ThreadPoolExecutor() as threads:
        return list(threads.map(measure, clusters))


def compare_costs(before, today, case, runs):
    for name, measure in [("solo", solo_move_ms), ("at a table of four", table_move_ms)]:
        pairs = [side_by_side(measure, before, today) for _ in range(runs)]
        added = sorted(100 * (new / old - 1) for old, new in pairs)
        figure(f"A move {name}, {case}", median(new for _, new in pairs), "ms")
        figure(f"  more than before ({added[0]:.1f} to {added[-1]:.1f})", median(added), "%", 5)


def note_delay(delays, handler):
    happened = datetime.fromisoformat(json.loads(handler.received.body)["timestamp"])
    delays.append(time.time() - happened.timestamp())
    answers.status(204)(handler)


def compare_receivers(calm, troubled):
    """Both have a healthy receiver. One also has one that hangs, and one that sends a gigabyte."""
    delays = [[], []]
    with (
        Receiver(partial(note_delay, delays[0])) as first,
        Receiver(partial(note_delay, delays[1])) as second,
        Receiver(answers.hang) as hanging,
        Receiver(answers.gigabyte) as flooding,
    ):
        calm.tefuda("webhooks", "add", first.url)
        for receiver in (second, hanging, flooding):
            troubled.tefuda("webhooks", "add", receiver.url)
        turns = side_by_side(play_solo, calm, troubled)
        assert hanging.received
        assert flooding.received
    for case, seconds, late in zip(("alone", "beside two bad ones"), turns, delays, strict=True):
        print(f"A healthy receiver {case}")
        figure("  a turn, median", 1000 * median(seconds), "ms")
        figure("  a turn, 99th percentile", 1000 * percentile(seconds, 99), "ms")
        figure("  an event arrives, median", median(late), "s")
        figure("  an event arrives, 99th percentile", percentile(late, 99), "s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="the median of these is reported")
    runs = parser.parse_args().runs
    with (
        first_release.exported(BEFORE_EVENTS) as folder,
        Cluster(PROCESSES, PYTHONPATH=folder, **SETTINGS) as before,
        Cluster(PROCESSES, **SETTINGS) as today,
        Receiver() as receiver,
    ):
        side_by_side(play_solo, before, today)  # It warms them up.
        compare_costs(before, today, "with no webhook", runs)
        today.tefuda("webhooks", "add", receiver.url)
        compare_costs(before, today, "with a webhook for every event", runs)
        assert receiver.received
    with Cluster(PROCESSES, **SETTINGS) as calm, Cluster(PROCESSES, **SETTINGS) as troubled:
        side_by_side(play_solo, calm, troubled)
        compare_receivers(calm, troubled)
    finish()


if __name__ == "__main__":
    main()
