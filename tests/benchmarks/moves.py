"""What a move costs when every seat is told of it, on PostgreSQL and Redis, with rate limits on."""

import argparse
import asyncio
from collections import defaultdict
from statistics import median

from tests.benchmarks import peer
from tests.benchmarks.reporting import cpu_seconds, figure, finish
from tests.benchmarks.tables import Connection, Tables, sign_up
from tests.support.cluster import Cluster

TABLES, WATCHERS, PLAYERS = 8, 100, 2000
WARM_UP_SECONDS, SECONDS = 4, 10
WEBS = ["web1", "web2", "web3", "web4"]
SERVER = ["web1", "postgres", "redis"]


def cpu_ms_a_move(cluster, tables):
    """Each process's CPU time, divided by the moves that the tables made."""

    def reading():
        return {name: cpu_seconds(process) for name, process in cluster.processes.items()}

    async def measure():
        playing = asyncio.create_task(tables.keep_playing())
        await asyncio.sleep(WARM_UP_SECONDS)
        before, first = reading(), tables.moves
        await asyncio.sleep(SECONDS)
        after, moves = reading(), tables.moves - first
        assert not playing.done(), playing.result()
        return {name: (after[name] - before[name]) * 1000 / moves for name in after}, moves

    return asyncio.run(measure())


def on_one_process(cluster, tokens, follow, watchers=0):
    port = cluster.ports["web1"]
    spent, _ = cpu_ms_a_move(cluster, Tables([(port, port)] * TABLES, tokens, follow, watchers))
    return sum(spent[name] for name in SERVER)


def compare(cluster, tokens, runs):
    """The cases take turns, so that the machine's drift falls on all alike."""
    costs = defaultdict(list)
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
    busy, moves = cpu_ms_a_move(cluster, tables)
    figure("A move whose streams are on another web process", sum(busy.values()), "ms")
    idle = _idle_cpu_ms(cluster, WEBS[2:]) / moves
    extra = (sum(busy[name] for name in WEBS[2:]) - idle) / len(WEBS[2:])
    figure("What it adds to a web process that holds nothing for it", extra * 1000, "µs", 10)


def _idle_cpu_ms(cluster, names):
    processes = [cluster.processes[name] for name in names]
    before = cpu_seconds(*processes)
    asyncio.run(asyncio.sleep(SECONDS))
    return (cpu_seconds(*processes) - before) * 1000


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
