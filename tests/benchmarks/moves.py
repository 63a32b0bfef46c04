"""What a move costs when every seat is told of it, on PostgreSQL and Redis, with rate limits on."""

import argparse
import time
from collections import defaultdict
from statistics import mean, median

from tests.benchmarks import peer
from tests.benchmarks.reporting import cpu_ms_of_each, figure, finish
from tests.benchmarks.tables import Connection, Tables, sign_up
from tests.support.cluster import Cluster

TABLES, WATCHERS, PLAYERS = 8, 100, 2000
MATCHES = 3
WEBS = ["web1", "web2", "web3", "web4"]


def on_one_process(cluster, tokens, follow, watchers=0):
    port = cluster.ports["web1"]
    tables = Tables([(port, port)] * TABLES, tokens, follow, watchers)
    spent, moves = cpu_ms_of_each(cluster, lambda: tables.play(1 if watchers else MATCHES))
    return sum(spent.values()) / moves


def compare(cluster, tokens, runs):
    """The cases take turns, so that the machine's drift falls on all alike."""
    costs = defaultdict(list)
    on_one_process(cluster, tokens, Connection.stream)  # It warms the server up.
    for _ in range(runs):
        if peer.available():
            costs["peer"].append(peer.move_ms(cluster, TABLES))
        costs["streams"].append(on_one_process(cluster, tokens, Connection.stream))
        costs["polls"].append(on_one_process(cluster, tokens, Connection.poll))
        costs["watched"].append(on_one_process(cluster, tokens, Connection.stream, WATCHERS))
    return {case: median(each) for case, each in costs.items()}


def report(cost):
    figure("A move that reaches four streams", cost["streams"], "ms")
    figure("A move that reaches four long polls", cost["polls"], "ms")
    watcher = (cost["watched"] - cost["streams"]) / WATCHERS
    figure(f"Each of {WATCHERS} watchers adds", watcher, "ms")
    figure("  as a share of a move", 100 * watcher / cost["streams"], "%", 5)
    if "peer" not in cost:
        print("boardgame.io was not measured. That needs npm and TEFUDA_PEER.")
        return
    figure("A move in boardgame.io", cost["peer"], "ms")
    figure("Streams, as a multiple of that", cost["streams"] / cost["peer"], "x", 1)
    figure("Long polls, as a multiple of that", cost["polls"] / cost["peer"], "x", 1.5)


def with_four_processes(cluster, tokens):
    """The first takes every move, the second holds every stream, and two have nothing to do."""
    cluster.start(*WEBS[1:])
    ports = [(cluster.ports["web1"], cluster.ports["web2"])] * TABLES
    tables = Tables(ports, tokens, Connection.stream)
    tables.play(1)
    began = time.monotonic()
    busy, moves = cpu_ms_of_each(cluster, lambda: tables.play(MATCHES))
    seconds = time.monotonic() - began
    idle, _ = cpu_ms_of_each(cluster, lambda: time.sleep(seconds))
    figure("A move whose streams are on another web process", sum(busy.values()) / moves, "ms")
    extra = mean(busy[name] - idle[name] for name in WEBS[2:]) / moves
    # The system counts CPU time in ticks of 10 ms, so less than this can't be told from nothing.
    figure("What it adds to a web process that holds nothing for it", extra * 1000, "µs", 10)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of these is reported")
    options = parser.parse_args()
    with Cluster(WEBS[:1]) as cluster:
        tokens = sign_up(cluster, PLAYERS)
        report(compare(cluster, tokens, options.runs))
        with_four_processes(cluster, tokens)
    finish()


if __name__ == "__main__":
    main()
