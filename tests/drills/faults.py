"""Each fault lasts `seconds`, and returns when it is over and everything is running again."""

import os
import resource
import signal
import time
from collections.abc import Callable
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

import psycopg

from tests.drills.streams import IdleStreams

LOW_LIMIT_ON_FILES = 256


class Drill(NamedTuple):
    fault: Callable
    # What players must see meanwhile: play "goes on", "stalls for some", is "refused" with 503,
    # or "stops".
    play: str = "goes on"
    # What `/readyz` of the last web process must say meanwhile. None leaves it unchecked.
    ready: bool | None = True
    # A context manager that is given the system, and is entered before the fault begins.
    scene: Callable = nullcontext


def _kill(cluster, seconds, *names):
    for name in names:
        cluster.processes[name].kill()
    time.sleep(seconds)
    cluster.start(*names)


def _stop(cluster, seconds, name):
    cluster.stop(name)
    time.sleep(seconds)
    cluster.start(name)


def _freeze(cluster, seconds, name):
    pid = cluster.processes[name].popen.pid
    os.kill(pid, signal.SIGSTOP)
    time.sleep(seconds)
    os.kill(pid, signal.SIGCONT)


def freeze_a_web_process(cluster, seconds):
    _freeze(cluster, seconds, "web1")


def kill_a_web_process(cluster, seconds):
    _kill(cluster, seconds, "web1")


def kill_a_worker(cluster, seconds):
    _kill(cluster, seconds, "worker1")


def kill_every_worker(cluster, seconds):
    _kill(cluster, seconds, "worker1", "worker2")


def kill_the_sweeper(cluster, seconds):
    _kill(cluster, seconds, "sweeper")


def stop_redis(cluster, seconds):
    _stop(cluster, seconds, "redis")


@contextmanager
def with_2000_streams(cluster):
    """They are all on one web process, and must all outlast the fault."""
    with IdleStreams(cluster.urls[-1:], 2000) as streams:
        statuses = streams.open(at_a_time=20)
        assert statuses == {"200": 2000}, f"the streams got {statuses}"
        yield cluster
        ended = streams.count_ended()
        assert not ended, f"{ended} streams were ended"


def stop_redis_under_streams(cluster, seconds):
    stop_redis(cluster, seconds)


def fill_redis(cluster, seconds):
    """Under Redis's default policy, it then refuses every write but still passes on messages."""
    before = cluster.redis.config_get("maxmemory", "maxmemory-policy")
    cluster.redis.config_set("maxmemory-policy", "noeviction", "maxmemory", 1)
    time.sleep(seconds)
    for name, value in before.items():
        cluster.redis.config_set(name, value)
    assert "errorstat_OOM" in cluster.redis.info("errorstats"), "Redis refused nothing"


def freeze_redis(cluster, seconds):
    _freeze(cluster, seconds, "redis")


def empty_redis(cluster, seconds):
    for _ in range(seconds * 10):
        cluster.redis.flushall()
        time.sleep(0.1)


def restart_postgresql(cluster, seconds):
    _stop(cluster, seconds, "postgres")


def restart_pooled_postgresql(cluster, seconds):
    _stop(cluster, seconds, "postgres")


def restart_pgbouncer(cluster, seconds):
    _stop(cluster, seconds, "pgbouncer")


def make_postgresql_read_only(cluster, seconds):
    """As in a failover, the connections made meanwhile stay read-only, and nobody ends them."""
    with psycopg.connect(cluster.database_url, autocommit=True) as admin:
        admin.execute("ALTER DATABASE postgres SET default_transaction_read_only = on")
        admin.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        time.sleep(seconds)
        admin.execute("ALTER DATABASE postgres RESET default_transaction_read_only")


def migrate_under_the_release(cluster, seconds):
    """A later release's slow migration, which makes the prepared statements stale."""
    with psycopg.connect(cluster.database_url) as migration:
        migration.execute(
            "ALTER TABLE games_match ALTER COLUMN game TYPE varchar(40),"
            " ADD COLUMN of_a_later_release integer NOT NULL DEFAULT 0"
        )
        time.sleep(seconds)


@contextmanager
def with_players_about_to_stream(cluster):
    with IdleStreams(cluster.urls[-1:], 400) as streams:
        yield cluster, streams


def run_short_of_open_files(scene, seconds):
    """More streams are asked for than the last web process may have files."""
    cluster, streams = scene
    web, until = cluster.processes["web2"], time.monotonic() + seconds
    before = resource.prlimit(web.popen.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(web.popen.pid, resource.RLIMIT_NOFILE, (LOW_LIMIT_ON_FILES, before[1]))
    try:
        statuses = streams.open(at_a_time=100)
        time.sleep(max(0, until - time.monotonic()))
    finally:
        resource.prlimit(web.popen.pid, resource.RLIMIT_NOFILE, before)
    assert statuses.keys() == {"200", "503"}, f"the streams got {statuses}"
    assert web.log.count("open files") == 1, "the shortage was not logged exactly once"


def restart_everything_in_turn(cluster, seconds):
    _restart(cluster, *cluster.names)


def migrate_the_first_release(cluster, seconds):
    """Today's migrations run while it serves. A process that starts from now on is today's."""
    del cluster.settings["PYTHONPATH"]
    cluster.migrate()
    time.sleep(seconds)


def replace_its_workers(cluster, seconds):
    _restart(cluster, "worker1", "worker2", "sweeper")
    time.sleep(seconds)


def replace_its_web_processes(cluster, seconds):
    _restart(cluster, "web1", "web2")


def _restart(cluster, *names):
    for name in names:
        code = cluster.stop(name)
        assert code == 0, f"{name} exited with {code}:\n{cluster.processes[name].log[-5000:]}"
        cluster.start(name)


def kill_the_embedded_server(embedded, seconds):
    embedded.web.kill()
    time.sleep(seconds)
    embedded.start()


def fill_the_disk(embedded, seconds):
    """A file size limit fails every write as a full disk does, and fills nothing."""
    pid, unlimited = embedded.web.popen.pid, resource.RLIM_INFINITY
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, unlimited))
    time.sleep(seconds)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


PRODUCTION = [
    # This comes first, since a killed web process leaves all of its clients on the other.
    Drill(stop_redis_under_streams, scene=with_2000_streams),
    Drill(freeze_a_web_process, "stalls for some"),
    Drill(kill_a_web_process),
    Drill(kill_a_worker),
    Drill(kill_every_worker),
    Drill(kill_the_sweeper),
    Drill(stop_redis),
    Drill(freeze_redis),
    Drill(empty_redis),
    Drill(fill_redis),
    Drill(run_short_of_open_files, scene=with_players_about_to_stream),
    Drill(restart_postgresql, "refused", ready=False),
    Drill(make_postgresql_read_only, "refused", ready=False),
    Drill(migrate_under_the_release, "refused", ready=False),
    Drill(restart_everything_in_turn, "stops", ready=None),
]
UPGRADE = [
    Drill(migrate_the_first_release),
    Drill(replace_its_workers),
    Drill(replace_its_web_processes, "stops", ready=None),
]
POOLED = [
    Drill(restart_pgbouncer, "refused", ready=False),
    Drill(restart_pooled_postgresql, "refused", ready=False),
]
EMBEDDED = [
    Drill(kill_the_embedded_server, "stops", ready=False),
    Drill(fill_the_disk, "refused", ready=None),
]
