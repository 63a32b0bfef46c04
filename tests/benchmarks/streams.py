"""One web process holding 2,000 requests, on PostgreSQL and Redis."""

import json
import resource
import selectors
import socket
import time
from datetime import UTC, datetime
from random import Random
from statistics import median

import psutil

from tests.benchmarks.reporting import figure, finish, megabytes, percentile
from tests.support.cluster import Cluster
from tests.support.crowd import Bot
from tests.support.positions import DOBON_REACH, PLAY_6S, PLAY_QUEENS, SEVENS_FIRST

HELD, EACH = 2000, 20
# Longer than the time between two readings of an idle stream.
WATCH_SECONDS = 16


def new_bot(cluster):
    bot = Bot(cluster.urls, Random(0), [], 0)
    bot.token = bot.call("POST", "/players")["token"]
    return bot


def hold(cluster, bot, path):
    connection = socket.create_connection(("127.0.0.1", cluster.ports["web"]), timeout=30)
    head = f"GET /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {bot.token}"
    connection.sendall(f"{head}\r\n\r\n".encode())
    return connection


def open_stream(cluster, bot, match):
    connection = hold(cluster, bot, f"/matches/{match['id']}/stream?after={match['version']}")
    assert read_until(connection, b"heartbeat").startswith(b"HTTP/1.1 200")
    return connection


def read_until(connection, marker):
    received = b""
    while marker not in received:
        received += (chunk := connection.recv(65536))
        assert chunk, received
    return received


def ordinary_ms(bot, match, seconds):
    times, until = [], time.monotonic() + seconds
    while (started := time.monotonic()) < until:
        bot.call("GET", f"/matches/{match['id']}")
        times.append((time.monotonic() - started) * 1000)
        time.sleep(0.02)
    return times


def delivery_ms(cluster):
    """From sending a move, so the commit is included, to another seat's stream."""
    first, second = new_bot(cluster), new_bot(cluster)
    code = first.call("POST", "/matches", SEVENS_FIRST | {"humans": 2})["invite_code"]
    match = second.call("POST", "/matches/join", {"invite_code": code})
    body = json.dumps({"version": match["version"], "action": PLAY_6S}).encode()
    headers = {"Authorization": f"Bearer {first.token}", "Content-Type": "application/json"}
    with open_stream(cluster, second, match) as stream:
        started = time.monotonic()
        first.connection.http.request(
            "POST", f"/api/v1/matches/{match['id']}/actions", body, headers
        )
        read_until(stream, b"card_played")
        return (time.monotonic() - started) * 1000


def clock_lateness_ms(bot):
    match = bot.call("POST", "/matches", DOBON_REACH | {"reach_seconds": 1})
    path = f"/matches/{match['id']}"
    match = bot.call(
        "POST", f"{path}/actions", {"version": match["version"], "action": PLAY_QUEENS}
    )
    bot.call("GET", f"{path}?after={match['version']}&wait=10")
    return (datetime.now(UTC) - datetime.fromisoformat(match["deadline"])).total_seconds() * 1000


def hold_many(cluster):
    """Nine streams to each long poll. The polls go last, since they end after 30 seconds."""
    held = []
    for number in range(HELD // EACH):
        bot = new_bot(cluster)
        match = bot.call("POST", "/matches", SEVENS_FIRST)
        poll = f"/matches/{match['id']}?after={match['version']}&wait=30"
        for _ in range(EACH):
            streaming = number < HELD // EACH * 0.9
            held.append(open_stream(cluster, bot, match) if streaming else hold(cluster, bot, poll))
    return held


def web_connections(cluster):
    web, port = psutil.Process(cluster.processes["web"].popen.pid), cluster.ports["postgres"]
    return sum(each.raddr.port == port for each in web.net_connections() if each.raddr)


def seconds_to_end_all(cluster, held):
    waiting = selectors.DefaultSelector()
    for connection in held:
        waiting.register(connection, selectors.EVENT_READ)
    started = time.monotonic()
    assert cluster.stop("web") == 0
    while waiting.get_map():
        for key, _ in waiting.select():
            if not key.fileobj.recv(65536):
                waiting.unregister(key.fileobj)
    return time.monotonic() - started


def main():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    with Cluster(["web", "worker", "sweeper"], TEFUDA_RATE_LIMITS="off") as cluster:
        web, bot = cluster.processes["web"], new_bot(cluster)
        match = bot.call("POST", "/matches", SEVENS_FIRST)
        usual = ordinary_ms(bot, match, 8)
        held = hold_many(cluster)
        busy = ordinary_ms(bot, match, WATCH_SECONDS)
        figure(f"Memory with {len(held)} held requests", megabytes(web), "MB", 250)
        figure("Threads", psutil.Process(web.popen.pid).num_threads(), "", 20)
        figure("Database connections", web_connections(cluster), "", 10)
        figure("An ordinary request with none held, median", median(usual), "ms")
        figure("The same with them held, as a multiple", median(busy) / median(usual), "x", 2)
        figure("Its 99th percentile with them held", percentile(busy, 99), "ms")
        deliveries = [delivery_ms(cluster) for _ in range(30)]
        figure("A move reaches another seat, median of 30", median(deliveries), "ms", 25)
        lateness = [clock_lateness_ms(bot) for _ in range(10)]
        figure("A clock is late by, worst of 10", max(lateness), "ms", 500)
        figure("Shutdown ends them all in", seconds_to_end_all(cluster, held), "s", 5)
    finish()


if __name__ == "__main__":
    main()
