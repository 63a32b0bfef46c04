"""An import's memory and time, and what it does to play meanwhile."""

import argparse
import csv
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

import psutil

from community.screening.training import corpus
from tests.benchmarks.reporting import figure, finish, percentile
from tests.support.cluster import Cluster
from tests.support.crowd import Crowd
from tests.support.processes import TEFUDA, Process, Web

PLAYERS, THINK_SECONDS, QUIET_SECONDS = 30, 1, 20


def write_comments(path, count):
    """In Shift_JIS, and in no order. A third are replies."""
    random, texts = Random(0), [each.text for each in corpus.read("train")]
    with path.open("w", encoding="cp932", errors="replace", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["番号", "返信先", "名前", "本文", "投稿日時"])
        for number in random.sample(range(1, count + 1), count):
            parent = random.randrange(number) if number % 3 == 0 else ""
            date = f"2024/{random.randint(1, 12)}/{random.randint(1, 28)} 9:05"
            name = f"パンダ{random.randrange(count // 10)}"
            rows.writerow([number, parent, name, random.choice(texts), date])


def peak_megabytes(path, game, **settings):
    """Of the process's own memory. Mapped files, which processes share, are left out."""
    command, peak = [TEFUDA, "import_comments", path, "--game", game], 0
    with Process(command, path.parent, **settings) as importing:
        while importing.popen.poll() is None:
            with suppress(psutil.Error):
                memory = psutil.Process(importing.popen.pid).memory_info()
                peak = max(peak, memory.rss - memory.shared)
            time.sleep(0.2)
        assert importing.popen.returncode == 0, importing.log
    return peak / 1e6


def measure(name, urls, folder, count, **settings):
    print(name)
    small = peak_megabytes(folder / "small.csv", "dobon", **settings)
    with Crowd(urls, PLAYERS, THINK_SECONDS) as crowd:
        time.sleep(5)
        quiet = time.monotonic()
        time.sleep(QUIET_SECONDS)
        began = time.monotonic()
        large = peak_megabytes(folder / "large.csv", "sevens", **settings)
        ended = time.monotonic()
    assert not crowd.faults, crowd.faults[:3]
    figure(f"  {count:,} comments take", ended - began, "s")
    figure(f"  memory for {count // 10:,}", small, "MB")
    figure(f"  memory for {count:,}", large, "MB", round(small * 1.2))
    for case, span in [("before", (quiet, began)), ("meanwhile", (began, ended))]:
        turns = [1000 * seconds for seconds in crowd.turn_seconds(*span)]
        figure(f"  a turn {case}, median", median(turns), "ms")
        figure(f"  a turn {case}, 99th percentile", percentile(turns, 99), "ms")
        figure(f"  a turn {case}, slowest", max(turns), "ms", 1000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--comments", type=int, default=100_000)
    count = parser.parse_args().comments
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_comments(folder / "small.csv", count // 10)
        write_comments(folder / "large.csv", count)
        with Web(folder) as web:
            measure("Embedded", [web.url], folder, count)
        with Cluster(["web", "worker", "sweeper"]) as cluster:
            measure("PostgreSQL and Redis", cluster.urls, folder, count, **cluster.settings)
    finish()


if __name__ == "__main__":
    main()
