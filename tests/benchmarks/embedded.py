"""`tefuda serve` as `make run` starts it: time to be ready, time for a turn, and memory."""

import tempfile
import time
from random import Random
from statistics import median

import psutil

from tests.benchmarks.reporting import figure, finish, megabytes, percentile
from tests.support.crowd import Bot, Crowd
from tests.support.processes import Web

SETTINGS = {"TEFUDA_RATE_LIMITS": "off"}


def seconds_to_start(folder):
    started = time.monotonic()
    with Web(folder) as web:
        ready = time.monotonic() - started
        web.stop()
    return ready


def starts():
    first, later = [], []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            first.append(seconds_to_start(folder))
            later.append(seconds_to_start(folder))
    figure("Ready, on the first start (median of 3)", median(first), "s", 3)
    figure("Ready, on a later start (median of 3)", median(later), "s", 3)


def play(web, matches, **settings):
    """A bot that has played this many matches, one after another."""
    bot, nobody = Bot([web.url], Random(1), [settings], 0), Crowd([], 0, 0)
    bot.token = bot.call("POST", "/players")["token"]
    for _ in range(matches):
        bot.play(nobody)
    return bot


def turns(name, bot, at_most=None):
    times = [(end - start) * 1000 for start, end in bot.turns]
    figure(f"{name}: median of {len(times)} turns", median(times), "ms", at_most)
    figure(f"{name}: 99th percentile", percentile(times, 99), "ms")


def private_megabytes(web):
    """What the server and its child share with no other process, without the mapped dictionary."""
    server = psutil.Process(web.popen.pid)
    maps = [each for process in (server, *server.children()) for each in process.memory_maps()]
    ours = [each for each in maps if not each.path.endswith(".dic")]
    return sum(each.private_clean + each.private_dirty for each in ours) / 1e6


def main():
    starts()
    with tempfile.TemporaryDirectory() as folder, Web(folder, **SETTINGS) as web:
        sevens = play(web, 30, game="sevens")
        turns("Sevens against normal", sevens, 40)
        turns("Dobon against normal", play(web, 12, game="dobon"), 40)
        turns("Sevens against strong", play(web, 5, game="sevens", cpu_level="strong"))
        turns("Dobon against strong", play(web, 3, game="dobon", cpu_level="strong"))
        figure("Private memory after playing", private_megabytes(web), "MB", 200)
        for match_id in sevens.acknowledged:
            sevens.call("GET", f"/matches/{match_id}/review")
        turns("Sevens against normal, 30 reviews queued", play(web, 3, game="sevens"))
        sevens.call(
            "POST", "/games/sevens/comments", {"body": "東京で七並べをしました。Good game!"}
        )
        figure("  with reviews and a screened comment too", private_megabytes(web), "MB", 200)
        figure("  resident, counting shared and mapped files in each process", megabytes(web), "MB")
    finish()


if __name__ == "__main__":
    main()
