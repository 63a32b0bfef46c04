"""Many solo players at once, who retry as a good client does. For drills and benchmarks."""

import http.client
import json
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from threading import Event, Thread
from urllib.parse import urlsplit
from uuid import uuid4

# Longer than any wait that a bot asks for: a request that takes this long has hung.
HANG_SECONDS = 25
WAIT = 10
FIRST_GAMES = ({"game": "sevens"}, {"game": "dobon", "rounds": 1})
EVERY_GAME = (*FIRST_GAMES, {"game": "daifugo", "rounds": 1})


class Connection:
    """The standard library's client, because it leaves most of the CPU to the server."""

    def __init__(self, url):
        self.http = http.client.HTTPConnection(urlsplit(url).netloc, timeout=HANG_SECONDS)

    def send(self, method, path, body=None, token=None, **headers):
        headers |= {"Content-Type": "application/json", "Tefuda-Api-Level": "2"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        try:
            self.http.request(method, f"/api/v1{path}", body and json.dumps(body).encode(), headers)
            response = self.http.getresponse()
            return response, json.loads(response.read() or "null")
        except BaseException:
            self.http.close()
            raise


@dataclass
class Bot:
    urls: list[str]
    random: Random
    settings: list[dict]
    think_seconds: float
    token: str | None = None
    # For each match, the actions that the server acknowledged.
    acknowledged: dict[str, list] = field(default_factory=dict)
    # When each turn began, and when the bot could decide again.
    turns: list[tuple[float, float]] = field(default_factory=list)
    waiting_since: float | None = None
    statuses: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def __post_init__(self):
        self.connection = Connection(self.random.choice(self.urls))

    def call(self, method, path, body=None, **headers):
        """Repeat a request, on any web process, until it is answered."""
        while True:
            pause = 0.2
            try:
                response, reply = self.connection.send(method, path, body, self.token, **headers)
                self.statuses[response.status] += 1
                if response.status < 300:
                    return reply
                assert response.status == 503, f"{method} {path}: {reply}"
                pause = int(response.headers["Retry-After"])
            except TimeoutError:
                self.faults.append(f"{method} {path} hung")
            except (OSError, http.client.HTTPException):
                self.connection = Connection(self.random.choice(self.urls))
            time.sleep(pause)

    def run(self, crowd):
        try:
            self.token = self.call("POST", "/players")["token"]
            time.sleep(self.random.uniform(0, self.think_seconds))
            while not crowd.no_new_matches.is_set():
                self.play(crowd)
        except Exception as error:
            self.faults.append(repr(error))

    def play(self, crowd):
        key = {"Idempotency-Key": uuid4().hex}
        match = self.call("POST", f"/matches?wait={WAIT}", self.random.choice(self.settings), **key)
        path, made = f"/matches/{match['id']}", self.acknowledged.setdefault(match["id"], [])
        match = self.until_my_turn(path, match)
        while match["status"] == "playing" and not crowd.halted.is_set():
            crowd.hurry.wait(self.think_seconds * self.random.uniform(0.5, 1.5))
            if crowd.halted.is_set():
                return
            body = {"version": match["version"], "action": self.choose(match["legal_actions"])}
            self.waiting_since = time.monotonic()
            match = self.call("POST", f"{path}/actions?wait={WAIT}", body)
            made.append(body["action"])
            match = self.until_my_turn(path, match)
            self.turns.append((self.waiting_since, time.monotonic()))
            self.waiting_since = None

    def choose(self, actions):
        return self.random.choice([a for a in actions if a["type"] != "pass"] or actions)

    def until_my_turn(self, path, match):
        while match["status"] == "playing" and not match["legal_actions"]:
            match = self.call("GET", f"{path}?after={match['version']}&wait={WAIT}")
        return match


class Crowd:
    def __init__(self, urls, size, think_seconds, kind=Bot, games=FIRST_GAMES, **settings):
        games = [game | settings for game in games]
        self.bots = [kind(urls, Random(seed), games, think_seconds) for seed in range(size)]
        self.no_new_matches, self.hurry, self.halted = Event(), Event(), Event()
        self._threads = [Thread(target=bot.run, args=(self,), daemon=True) for bot in self.bots]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self.halted.set()
        self.finish(seconds=30)

    def finish(self, seconds=180):
        """Play the matches in hand to their end, without thinking."""
        self.no_new_matches.set()
        self.hurry.set()
        self.play_out(seconds)

    def play_out(self, seconds=180):
        """Play the matches in hand to their end, at the same pace."""
        self.no_new_matches.set()
        give_up = time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0, give_up - time.monotonic()))

    @property
    def faults(self):
        return [fault for bot in self.bots for fault in bot.faults]

    @property
    def statuses(self):
        return sum((Counter(dict(bot.statuses)) for bot in self.bots), Counter())

    def turn_seconds(self, since, until=float("inf")):
        return [
            end - start for bot in self.bots for start, end in bot.turns if since <= end <= until
        ]
