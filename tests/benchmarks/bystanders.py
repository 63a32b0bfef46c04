"""How much a class that takes hints, or one greedy player, slows ten others. Rate limits are on."""

import argparse
import http.client
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from threading import Event
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.benchmarks.reporting import figure, finish, percentile
from tests.support.cluster import Cluster
from tests.support.crowd import HANG_SECONDS, Bot, Crowd
from tests.support.processes import Web, eventually, run

BYSTANDERS, PUPILS, AT_A_TIME, THRESHOLD = 10, 40, 6, 2
PUPILS_THINK_SECONDS = 2
LONG_MATCH = {"game": "dobon", "rounds": 10, "preset": "house"}
# Each greedy player has this many finished long matches, and repeats this request.
DEAREST = [
    (100, "/matches?limit=100"),
    (100, "/players/me/matches?limit=100"),
    (1, "/matches/{match}?after=0"),
    (1, "/matches/{match}/replay?round=10"),
    (1, "/matches/{match}/review"),
    (1, "/matches/{match}/record"),
    (1, "/games/sevens/guide"),
    (1, "/openapi.json"),
    (1, "/openapi-mobile.json"),
]


class Deployment(NamedTuple):
    name: str
    url: str
    folder: Path
    settings: dict


class Pupil(Bot):
    def __post_init__(self):
        super().__post_init__()
        self.hint_seconds = []

    def call(self, method, path, body=None, **headers):
        match_path, is_action, _ = path.partition("/actions")
        if is_action:
            asked = time.monotonic()
            body["action"] = super().call("GET", f"{match_path}/hint")["advice"][0]["action"]
            self.hint_seconds.append(time.monotonic() - asked)
        return super().call(method, path, body, **headers)


def new_player(url):
    """A bot that has a token, and the player's id."""
    bot = Bot([url], Random(0), [LONG_MATCH], 0)
    made = bot.call("POST", "/players")
    bot.token = made["token"]
    return bot, made["id"]


def copy_match(match_id, copies):
    """Give each player that many copies. It runs in `tefuda shell`, where the models load."""
    from uuid import uuid4

    from django.db import transaction

    from games.models import Match, Participant, Step

    match, steps = Match.objects.get(id=match_id), list(Step.objects.filter(match_id=match_id))
    participant = Participant.objects.get(match_id=match_id)
    with transaction.atomic():
        for player_id in Counter(copies).elements():
            match.id, match.seats[0]["player"] = uuid4(), player_id
            match.save(force_insert=True)
            for row in [*steps, participant]:
                row.match_id = match.id
            Step.objects.bulk_create(steps)
            participant.id, participant.player_id = None, player_id
            participant.save(force_insert=True)


def greedy_players(site):
    """A token and a path for each request. Each has a player of its own, with unspent limits."""
    first, _ = new_player(site.url)
    first.play(Crowd([], 0, 0))
    [match_id] = first.acknowledged
    time.sleep(6)  # The sweeper packs it.
    players = [new_player(site.url) for _ in DEAREST]
    copies = {id_: count for (_, id_), (count, _) in zip(players, DEAREST, strict=True)}
    script = f"from {__spec__.name} import copy_match; copy_match({match_id!r}, {copies})"
    root = str(Path(__file__).parents[2])
    copied = run("shell", "-c", script, folder=site.folder, PYTHONPATH=root, **site.settings)
    assert copied.returncode == 0, copied.stderr
    found = {}
    for (bot, _), (_, pattern) in zip(players, DEAREST, strict=True):
        path = pattern.format(match=bot.call("GET", "/matches?limit=1")["results"][0]["id"])
        while "progress" in bot.call("GET", path):
            time.sleep(1)
        found[pattern] = bot.token, path
    return found


@contextmanager
def repeating(url, token, path):
    """Yields a count of the replies' statuses. They are not parsed, which would slow the bots."""
    stop, statuses = Event(), Counter()

    def repeat():
        with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=HANG_SECONDS)) as to:
            while not stop.is_set():
                to.request("GET", f"/api/v1{path}", headers={"Authorization": f"Bearer {token}"})
                response = to.getresponse()
                response.read()
                statuses[response.status] += 1
                stop.wait(0 if response.status == 200 else 0.1)

    with ThreadPoolExecutor(AT_A_TIME) as threads:
        repeaters = [threads.submit(repeat) for _ in range(AT_A_TIME)]
        try:
            yield statuses
        finally:
            stop.set()
        for each in repeaters:
            each.result()
    assert statuses[200], statuses
    assert set(statuses) <= {200, 429, 503}, statuses


class Bystanders:
    """Each figure is set against the quiet spells before and after it, to cancel out drift."""

    def __init__(self, crowd, seconds):
        self.crowd, self.seconds = crowd, seconds
        self.quiet = self.turns(seconds / 2)

    def turns(self, seconds):
        time.sleep(PUPILS_THINK_SECONDS)  # A class sits down in this time.
        began = time.monotonic()
        time.sleep(seconds)
        return [each * 1000 for each in self.crowd.turn_seconds(began)]

    def beside(self, name, nuisance, at_most=THRESHOLD):
        """Report the ratio, and return what the context manager `nuisance` gave."""
        with nuisance as given:
            during = median(self.turns(self.seconds))
        before, self.quiet = self.quiet, self.turns(self.seconds / 2)
        alone = median(before + self.quiet)
        figure(f"  {name}: {during:.0f} ms against {alone:.0f}", during / alone, "x", at_most)
        return given


def measure(site, options):
    print(f"{site.name}: a bystander's median turn, as a multiple of that with nobody else")
    greedy = {} if options.hints_only else greedy_players(site)
    with Crowd([site.url], BYSTANDERS, think_seconds=1) as crowd:
        eventually(lambda: all(bot.turns for bot in crowd.bots))
        bystanders = Bystanders(crowd, options.seconds)
        unaided = Crowd([site.url], PUPILS, PUPILS_THINK_SECONDS)
        bystanders.beside(f"A class of {PUPILS} takes no hints", unaided, at_most=None)
        pupils = Crowd([site.url], PUPILS, PUPILS_THINK_SECONDS, kind=Pupil)
        bystanders.beside(f"A class of {PUPILS} takes a hint each turn", pupils)
        waits = [each * 1000 for pupil in pupils.bots for each in pupil.hint_seconds]
        figure(f"    median wait for a hint, of {len(waits)}", median(waits), "ms")
        figure("    99th percentile", percentile(waits, 99), "ms")
        for pattern, (token, path) in greedy.items():
            statuses = bystanders.beside(pattern, repeating(site.url, token, path))
            figure("    answered with 200", statuses[200], "")
    faults = crowd.faults + unaided.faults + pupils.faults
    assert not faults, faults[:3]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=12, help="measured beside each")
    parser.add_argument("--hints-only", action="store_true", help="leave out the greedy players")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Web(folder) as web:
        measure(Deployment("Embedded", web.url, Path(folder), {}), options)
    with Cluster(["web", "worker", "reviewer", "sweeper"]) as ours:
        measure(Deployment("Production", ours.urls[0], ours.folder, ours.settings), options)
    finish()


if __name__ == "__main__":
    main()
