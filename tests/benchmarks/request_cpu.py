"""The CPU that one request takes, in the web process and in the database. It needs Linux."""

import subprocess
import sys
from pathlib import Path
from time import process_time

from django.db import connection
from django.test.utils import setup_databases, teardown_databases

from community.models import Comment
from tests.benchmarks.reporting import finish
from tests.support.cluster import Cluster
from tests.support.processes import environment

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


def run_on_each_database(compare, module):
    """On a PostgreSQL of its own and then on SQLite, or with `--here` on DATABASE_URL's."""
    if "--here" in sys.argv:
        _on_this_database(compare)

    def run(**settings):
        command = [sys.executable, "-m", module, "--here"]
        return subprocess.run(command, env=environment(**settings)).returncode

    with Cluster([]) as cluster:
        missed = run(DATABASE_URL=cluster.database_url)
    sys.exit(run() or missed)


def _on_this_database(compare):
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        compare()
    finally:
        teardown_databases(databases, verbosity=0)
    finish()
