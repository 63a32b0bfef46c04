"""Breaks a running deployment while a crowd plays on it: `make drill`."""

import argparse
import json
import resource
import sys
import tempfile
import time
from contextlib import contextmanager

from games.engine.verify import verify
from tests.drills import events, faults
from tests.drills.readiness import Probe, is_ready
from tests.support import first_release
from tests.support.cluster import Cluster, free_port
from tests.support.crowd import EVERY_GAME, FIRST_GAMES, Crowd
from tests.support.processes import Web, eventually

RESUME_SECONDS = 5
# Half of a bot's `wait`, all of which a lost wake-up would use.
SLOWEST_TURN_SECONDS = 5
THINK_SECONDS = 1


class Embedded:
    def __init__(self):
        self._folder, self._port = tempfile.TemporaryDirectory(), free_port()
        self.urls = [f"http://127.0.0.1:{self._port}"]

    def start(self):
        self.web = Web(self._folder.name, self._port).__enter__()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.web.kill()
        self._folder.cleanup()


def seconds_to_resume(crowd, ended):
    """From the fault's end until every player who was waiting then has had its next turn."""
    eventually(lambda: crowd.faults or all((b.waiting_since or ended) >= ended for b in crowd.bots))
    spans = [end for bot in crowd.bots for start, end in bot.turns if start < ended <= end]
    return max(spans, default=ended) - ended


def slowest_turn(crowd, began, ended):
    turns = [turn for bot in crowd.bots for turn in bot.turns]
    return max((end - start for start, end in turns if began <= start <= ended), default=0)


def perform(drill, system, crowd, seconds):
    """Returns what went wrong."""
    wrong = []
    try:
        with drill.scene(system) as scene:
            time.sleep(seconds / 2)
            wrong += observe(drill, scene, system.urls, crowd, seconds)
    except AssertionError as failure:
        wrong.append(failure)
    return [f"{drill.fault.__name__}: {problem}" for problem in wrong]


def observe(drill, scene, urls, crowd, seconds):
    refused, began = crowd.statuses[503], time.monotonic()
    # Requests that were already on their way when the fault began prove nothing.
    meanwhile = began + 1, began + seconds
    with Probe(urls[-1], *meanwhile) as probe:
        drill.fault(scene, seconds)
        ended = time.monotonic()
    resumed, refused = seconds_to_resume(crowd, ended), crowd.statuses[503] - refused
    turns, slowest = len(crowd.turn_seconds(*meanwhile)), slowest_turn(crowd, began, ended)
    said = "/".join("yes" if ready else "no" for ready in sorted(probe.answers))
    figures = f"{turns:6} {refused:6} {said:>7} {slowest:10.2f} s {resumed:8.2f} s"
    print(f"{drill.fault.__name__:28} {figures}", flush=True)
    checks = {
        "play resumed late": resumed > RESUME_SECONDS,
        "no 503 was given": drill.play == "refused" and not refused,
        "play stopped": drill.play in ("goes on", "stalls for some") and not turns,
        "a turn was slow": drill.play == "goes on" and slowest > SLOWEST_TURN_SECONDS,
        "/readyz was wrong meanwhile": drill.ready is not None and probe.answers != {drill.ready},
        "/readyz was wrong afterwards": not all(map(is_ready, urls)),
    }
    return [problem for problem, failed in checks.items() if failed]


def audit(crowd):
    """Every match ended, holds each acknowledged action exactly once, and verifies."""
    wrong, matches, actions = [], 0, 0
    for bot in crowd.bots:
        if bot.call("GET", "/matches?status=playing&status=abandoned")["results"]:
            wrong.append("a match did not finish")
            continue
        for match_id, acknowledged in bot.acknowledged.items():
            record = bot.call("GET", f"/matches/{match_id}/record")
            if [each["action"] for each in record["actions"] if each["seat"] == 0] != acknowledged:
                wrong.append(f"{match_id} does not hold exactly the acknowledged actions")
            if verify(record).match.to_move is not None:
                wrong.append(f"{match_id} does not verify")
            matches, actions = matches + 1, actions + len(acknowledged)
    print(f"Checked {actions} acknowledged actions in {matches} matches.\n")
    return wrong if matches else ["nothing was played"]


def run(make_system, drills, options):
    chosen = [each for each in drills if not options.only or each.fault.__name__ in options.only]
    if not chosen:
        return []
    wrong = []
    games = FIRST_GAMES if make_system is released else EVERY_GAME
    with (
        make_system() as system,
        Crowd(system.urls, options.clients, THINK_SECONDS, games=games) as crowd,
    ):
        # A fault proves nothing about a client that has not begun to play.
        eventually(lambda: crowd.faults or all(bot.turns for bot in crowd.bots))
        print(f"{'Fault':28} {'Turns':>6} {'503s':>6} {'Ready':>7} Slowest turn Resumed in")
        for drill in chosen:
            wrong += perform(drill, system, crowd, options.seconds)
        crowd.finish()
        wrong += crowd.faults + audit(crowd)
        if isinstance(system, Cluster):
            wrong += errors_in(system)
    return wrong


def errors_in(cluster):
    return [line[:2000] for line in cluster.logs.splitlines() if _is_our_error(line)]


def _is_our_error(line):
    """Celery reports a lost Redis as an error. Our own code must take every fault calmly."""
    entry = json.loads(line) if line.startswith('{"time"') else {}
    ours = entry.get("logger", "").startswith(("config", "games", "community", "uvicorn"))
    return ours and entry["level"] in ("ERROR", "CRITICAL")


def production(**settings):
    names = ["web1", "web2", "worker1", "worker2", "sweeper"]
    return Cluster(names, TEFUDA_TRUSTED_PROXIES="127.0.0.1", **settings)


@contextmanager
def released():
    with first_release.exported() as folder, production(PYTHONPATH=folder) as cluster:
        yield cluster


def pooled():
    return Cluster(["web", "worker", "sweeper"], pooled=True)


def main():
    systems = {
        production: faults.PRODUCTION,
        released: faults.UPGRADE,
        pooled: faults.POOLED,
        Embedded: faults.EMBEDDED,
    }
    names = [drill.fault.__name__ for drills in systems.values() for drill in drills]
    names.append(events.NAME)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=8, help="how long each fault lasts")
    parser.add_argument("--only", nargs="+", choices=names, metavar="FAULT", help="%(choices)s")
    options = parser.parse_args()
    # This process is the other end of every stream.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    wrong = [each for system, drills in systems.items() for each in run(system, drills, options)]
    if not options.only or events.NAME in options.only:
        wrong += events.run(options, errors_in)
    print("\n".join(wrong) or "Every drill passed.")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
