"""The CPU that each request takes with little stored, and then with a hundred times as much.

    python -m tests.benchmarks.growth

It runs on a PostgreSQL of its own and then on SQLite, and needs Linux. Requests go through Django's
test client, so the web's figure is this process's CPU, with SQLite's work in it. Each figure is the
least of five repeats, in ms, and the second is corrected for any change in the machine's speed.
`--here` measures only the database that DATABASE_URL chooses.
"""

import os
import subprocess
import sys
from pathlib import Path
from time import process_time

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

from django.db import connection
from django.test.utils import setup_databases, teardown_databases

from community.models import Comment
from games.services import archive
from tests.benchmarks import bulk
from tests.benchmarks.grown_service import GrownService, Size
from tests.benchmarks.growth_requests import (
    api_requests,
    console_requests,
    console_requests_that_grow,
)
from tests.benchmarks.reporting import figure, finish
from tests.console.staff import signed_in
from tests.support.cluster import Cluster
from tests.support.processes import environment

SMALL = Size(own_matches=100, matches=2_000, replies=50, comments=1_000, players=200)
LARGE = Size(*(100 * each for each in SMALL))
MOST_GROWTH = 2
# A difference of less than this many milliseconds is noise, however large the ratio.
NOISE = 1
REPEATS = 5


def clocks():
    """For each process that works on a request, a function that gives its CPU in seconds."""
    if connection.vendor != "postgresql":
        return {"SQLite and web": process_time}
    # The work of a parallel query's other processes would be missed.
    connection.cursor().execute("SET max_parallel_workers_per_gather = 0")
    stats = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")
    return {"web": process_time, "PostgreSQL": lambda: int(stats.read_text().split()[0]) / 1e9}


def cpu_ms(request, clock):
    """What each clock shows for the request, and for a yardstick that is timed in turn with it."""

    def once():
        before = {name: read() for name, read in clock.items()}
        response = request()
        assert response.status_code < 300, response.content
        spent = {name: read() - before[name] for name, read in clock.items()}
        return spent | {"yardstick": yardstick()}

    repeats = [once() for _ in range(REPEATS)]
    return {name: 1000 * min(each[name] for each in repeats) for name in repeats[0]}


def yardstick():
    """Fixed work of a request's kind. A shared machine's speed can halve between the two sizes."""
    start = process_time()
    for _ in range(10):
        str(Comment.objects.filter(game="any", author__name="any").query)
    return process_time() - start


def archive_histories(service):
    """The first request to meet a history that an earlier release wrote does this, once."""
    clock = clocks()
    before = sum(read() for read in clock.values())
    archive.recent(service.regular.id)
    spent = sum(read() for read in clock.values()) - before
    figure(f"Archiving a history of {service.size.own_matches:,} matches", spent, "s")
    archive.recent(service.quitter.id)


def compare():
    service, console, clock, costs = GrownService(), signed_in("administrator"), clocks(), []
    flat = api_requests(service) | console_requests(service, console)
    requests = flat | console_requests_that_grow(service, console)
    for size in (SMALL, LARGE):
        with bulk.loading():
            service.grow_to(size)
        archive_histories(service)
        service.settle()
        costs.append({name: cpu_ms(request, clock) for name, request in requests.items()})
    for part in clock:
        print(f"-- {part}")
        for name in requests:
            before, after = (each[name] for each in costs)
            small, large = before[part], after[part] * before["yardstick"] / after["yardstick"]
            most = round(max(MOST_GROWTH, 1 + NOISE / small), 1) if name in flat else None
            figure(f"{name:44} {small:5.1f} to {large:5.1f}", large / small, "x", most)


def on_this_database():
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        compare()
    finally:
        teardown_databases(databases, verbosity=0)
    finish()


def on_both_databases():
    def run(**settings):
        command = [sys.executable, "-m", __spec__.name, "--here"]
        return subprocess.run(command, env=environment(**settings)).returncode

    with Cluster([]) as cluster:
        missed = run(DATABASE_URL=cluster.database_url)
    sys.exit(run() or missed)


if __name__ == "__main__":
    on_this_database() if "--here" in sys.argv else on_both_databases()
