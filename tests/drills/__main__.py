"""Breaks a running deployment while a crowd plays on it: `make drill`."""

import argparse
import json
import sys
import tempfile
import time

from games.engine.verify import verify
from tests.drills import faults
from tests.support.cluster import Cluster, free_port
from tests.support.crowd import Crowd
from tests.support.processes import Web, eventually

RESUME_SECONDS = 5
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


def drill(fault, system, crowd, seconds):
    """Returns what went wrong."""
    refused, began = crowd.statuses[503], time.monotonic()
    fault(system, seconds)
    ended = time.monotonic()
    resumed, refused = seconds_to_resume(crowd, ended), crowd.statuses[503] - refused
    # Turns that were already on their way when the fault began prove nothing.
    turns = len(crowd.turn_seconds(began + 1, began + seconds))
    print(f"{fault.__name__:28} {turns:6} {refused:6} {resumed:8.2f} s", flush=True)
    checks = {
        "play resumed late": resumed > RESUME_SECONDS,
        "no 503 was given": fault in faults.MUST_GIVE_503 and not refused,
        "play stopped": fault not in faults.MUST_GIVE_503 + faults.STOP_PLAY and not turns,
    }
    return [f"{fault.__name__}: {problem}" for problem, failed in checks.items() if failed]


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


def run(system, chosen, options):
    wrong = []
    with system, Crowd(system.urls, options.clients, THINK_SECONDS) as crowd:
        print(f"{'Fault':28} {'Turns':>6} {'503s':>6} {'Resumed in':>10}")
        for fault in chosen:
            time.sleep(options.seconds / 2)
            wrong += drill(fault, system, crowd, options.seconds)
        crowd.finish()
        wrong += crowd.faults + audit(crowd)
        if isinstance(system, Cluster):
            wrong += [line[:2000] for line in system.logs.splitlines() if _is_our_error(line)]
    return wrong


def _is_our_error(line):
    """Celery reports a lost Redis as an error. Our own code must take every fault calmly."""
    entry = json.loads(line) if line.startswith('{"time"') else {}
    ours = entry.get("logger", "").startswith(("config", "games", "community", "uvicorn"))
    return ours and entry["level"] in ("ERROR", "CRITICAL")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=8, help="how long each fault lasts")
    options = parser.parse_args()
    cluster = Cluster(["web1", "web2", "worker1", "worker2", "sweeper"])
    wrong = run(cluster, faults.PRODUCTION, options) + run(Embedded(), faults.EMBEDDED, options)
    print("\n".join(wrong) or "Every drill passed.")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
