"""Kills each process in turn while matches end, and then checks the events and the ratings."""

import json
import sys
import time
from collections import defaultdict
from random import Random
from threading import Event, Thread
from uuid import uuid4

import psycopg

from games.skill.scales import scale_of
from tests.support import first_release
from tests.support.cluster import Cluster, free_port
from tests.support.crowd import EVERY_GAME, Bot, Crowd
from tests.support.processes import Process

NAME = "kill_while_matches_end"
PROCESSES = ["web1", "web2", "worker", "reviewer", "sweeper"]
SETTINGS = {"TEFUDA_WEBHOOKS_PRIVATE": "on", "TEFUDA_RATE_LIMITS": "off"}
# The reviewer is the worker that sends webhooks. With both of a pair dead, nothing does.
VICTIMS = [["reviewer"], ["web1"], ["receiver"], ["redis"], ["worker"], ["reviewer", "sweeper"]]
# Long enough for a dead sender's lease, and the retries after 5 seconds and a minute.
PATIENCE_SECONDS = 120


class Quitter(Bot):
    """Leaves most matches at once, so that many transactions write events side by side."""

    def play(self, crowd):
        if self.random.random() < 0.1:
            return super().play(crowd)
        key = {"Idempotency-Key": uuid4().hex}
        match = self.call("POST", "/matches", self.settings[0], **key)
        self.call("POST", f"/matches/{match['id']}/leave")
        return time.sleep(self.think_seconds)


class FeedReader(Thread):
    """Asks without a pause, so that it often reads while events are committing."""

    def __init__(self, urls, key, seed):
        super().__init__(daemon=True)
        self.events, self.stopped = [], Event()
        self._client = Bot(urls, Random(seed), [], 0, token=key)

    def run(self):
        last = ""
        while not self.stopped.is_set():
            page = self._client.call("GET", f"/server/events?after={last}")
            self.events += page["results"]
            last = page["last"]


class ReceiverProcess:
    def __init__(self, cluster):
        self._folder, self._port, self._runs = cluster.folder, free_port(), []
        self._secret = cluster.tefuda("webhooks", "add", f"http://127.0.0.1:{self._port}/")

    def start(self):
        command = [sys.executable, "-m", "tests.support.receiver", str(self._port), self._secret]
        self._runs.append(Process(command, self._folder, PYTHONPATH=str(first_release.ROOT)))
        self._runs[-1].wait_for("ready")

    def kill(self):
        self._runs[-1].kill()

    @property
    def events(self):
        lines = (line for run in self._runs for line in run.log.splitlines())
        return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}")]


def kill_in_turn(cluster, receiver, seconds):
    for names in VICTIMS:
        time.sleep(seconds / 3)
        for name in names:
            (receiver if name == "receiver" else cluster.processes[name]).kill()
        time.sleep(seconds / 3)
        if names == ["receiver"]:
            receiver.start()
        else:
            cluster.start(*names)


def ids_by_match(events):
    ids = defaultdict(set)
    for event in events:
        ids[event["data"]["match"]] |= {event["id"], event.get("header", event["id"])}
    return ids


def audit(cluster, receiver, readers):
    with psycopg.connect(cluster.database_url) as database:
        sql = "SELECT id::text FROM games_match WHERE status IN ('finished', 'abandoned')"
        ended = {id_ for (id_,) in database.execute(sql)}
    told = {"the receiver": receiver, **{f"reader {n}": r for n, r in enumerate(readers, 1)}}
    give_up = time.monotonic() + PATIENCE_SECONDS
    for listener in told.values():
        while not ended <= ids_by_match(listener.events).keys() and time.monotonic() < give_up:
            time.sleep(0.5)
    first = ids_by_match(readers[0].events)
    wrong = [] if len(ended) > 100 else ["too few matches ended"]
    for name, listener in told.items():
        ids = ids_by_match(listener.events)
        repeats = len(listener.events) - len(ids)
        print(f"{name} heard of {len(ids)} of {len(ended)} ended matches, with {repeats} repeats.")
        checks = {
            "missed an event, or got one that never happened": ids.keys() != ended,
            "got an event under another id": ids != first or any(len(i) > 1 for i in ids.values()),
            "got an event twice": repeats and listener is not receiver,
        }
        wrong += [f"{name} {problem}" for problem, failed in checks.items() if failed]
    return wrong


def audit_ratings(crowd, events):
    """Each rating has changed exactly once for each match, by what its event says."""
    changes = defaultdict(list)
    for data in (event["data"] for event in events):
        changes[data["seats"][0]["player"], data["game"]].append(data["seats"][0]["rating_change"])
    wrong = []
    for bot in crowd.bots:
        player = bot.call("GET", "/players/me")["id"]
        for skill in bot.call("GET", "/players/me/skill")["results"]:
            own, first = changes[player, skill["game"]], scale_of(skill["game"]).first_rating
            if (skill["matches"], skill["rating"]) != (len(own), first + sum(own)):
                wrong.append(f"{player} has {skill}, after the changes {own}")
    print(f"Checked {len(crowd.bots)} players' ratings against {len(events)} matches.")
    return wrong


def run(options, errors_in):
    """Returns what went wrong. `errors_in` gives the errors in a cluster's logs."""
    with Cluster(PROCESSES, **SETTINGS) as cluster:
        key, receiver = cluster.tefuda("keys", "add", "Drill"), ReceiverProcess(cluster)
        readers = [FeedReader(cluster.urls, key, seed) for seed in range(2)]
        receiver.start()
        try:
            for reader in readers:
                reader.start()
            rated = {"games": EVERY_GAME, "cpu_level": "easy", "rated": True}
            with Crowd(cluster.urls, options.clients, 0.1, Quitter, **rated) as crowd:
                kill_in_turn(cluster, receiver, options.seconds)
                crowd.finish()
            wrong = crowd.faults + audit(cluster, receiver, readers) + errors_in(cluster)
            wrong += audit_ratings(crowd, readers[0].events)
        finally:
            receiver.kill()
            for reader in readers:
                reader.stopped.set()
                reader.join(5)
    return [f"{NAME}: {problem}" for problem in wrong]
