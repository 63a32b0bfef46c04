"""Each fault lasts `seconds`, and returns when it is over and everything is running again."""

import os
import resource
import signal
import time


def _kill(cluster, seconds, *names):
    for name in names:
        cluster.processes[name].kill()
    time.sleep(seconds)
    cluster.start(*names)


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
    cluster.stop("redis")
    time.sleep(seconds)
    cluster.start("redis")


def freeze_redis(cluster, seconds):
    _freeze(cluster, seconds, "redis")


def empty_redis(cluster, seconds):
    for _ in range(seconds * 10):
        cluster.redis.flushall()
        time.sleep(0.1)


def restart_postgresql(cluster, seconds):
    cluster.stop("postgres")
    time.sleep(seconds)
    cluster.start("postgres")


def restart_everything_in_turn(cluster, seconds):
    for name in cluster.names:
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
    freeze_a_web_process,
    kill_a_web_process,
    kill_a_worker,
    kill_every_worker,
    kill_the_sweeper,
    stop_redis,
    freeze_redis,
    empty_redis,
    restart_postgresql,
    restart_everything_in_turn,
]
EMBEDDED = [kill_the_embedded_server, fill_the_disk]
# Play must go on during every fault but these four.
STOP_PLAY = [restart_everything_in_turn, kill_the_embedded_server]
MUST_GIVE_503 = [restart_postgresql, fill_the_disk]
