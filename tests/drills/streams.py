"""Players who only keep streams open, to load a web process during a fault."""

import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from random import Random
from urllib.parse import urlsplit

from tests.support.crowd import HANG_SECONDS, Bot
from tests.support.positions import SEVENS_FIRST

MATCHES_EACH = 5
STREAMS_TO_A_MATCH = 4


class IdleStreams:
    """The server must trust X-Forwarded-For from loopback, or have its rate limits off."""

    def __init__(self, urls, count):
        self._urls, self._count = urls, count
        self._sockets = []

    def __enter__(self):
        players = range(self._count // (MATCHES_EACH * STREAMS_TO_A_MATCH))
        with ThreadPoolExecutor(4) as threads:
            self._requests = [each for made in threads.map(self._sit, players) for each in made]
        return self

    def __exit__(self, *error):
        for each in self._sockets:
            each.close()

    def open(self, at_a_time):
        """Ask for every stream, and count the replies by status. Refused clients stay connected."""
        statuses, asks = Counter(), list(zip(self._requests, cycle(self._urls)))
        for first in range(0, len(asks), at_a_time):
            batch = [_ask(*each) for each in asks[first : first + at_a_time]]
            self._sockets += batch
            statuses.update(each.recv(65536)[9:12].decode() for each in batch)
        return statuses

    def count_ended(self):
        return sum(map(_has_ended, self._sockets))

    def _sit(self, number):
        """Make a player whose matches wait for it for ever, and return its streams' requests."""
        bot, address = Bot(self._urls, Random(number), [], 0), f"192.0.2.{number}"
        origin = {"X-Forwarded-For": address}
        bot.token = bot.call("POST", "/players", **origin)["token"]
        matches = [
            bot.call("POST", "/matches", {"game": "sevens"} | SEVENS_FIRST, **origin)
            for _ in range(MATCHES_EACH)
        ]
        bot.connection.http.close()
        headers = (
            f"Host: 127.0.0.1\r\nX-Forwarded-For: {address}\r\nAuthorization: Bearer {bot.token}"
        )
        paths = [f"/api/v1/matches/{each['id']}/stream?after={each['version']}" for each in matches]
        requests = [f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode() for path in paths]
        return STREAMS_TO_A_MATCH * requests


def _ask(request, url):
    connection = socket.create_connection(("127.0.0.1", urlsplit(url).port), HANG_SECONDS)
    connection.sendall(request)
    return connection


def _has_ended(connection):
    connection.setblocking(False)
    with suppress(BlockingIOError):
        while (data := connection.recv(65536)) and not data.endswith(b"\r\n0\r\n\r\n"):
            pass
        return True
    return False
