"""Two proxies to put between a client and our server: a shaky network, and a far later server."""

import json
import time
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple

import httpx

from tests.clients.later_things import NEWEST

UNKNOWN = "from_the_future"
RETRY_AFTER = 3
LONGEST_WAIT = 30


class Seen(NamedTuple):
    at: float
    headers: dict
    path: str
    body: bytes


class Proxy(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        names = ("Authorization", "Content-Type", "Idempotency-Key", "Tefuda-Api-Level")
        self.passed_on = {name: self.headers[name] for name in names if name in self.headers}
        self.serve()

    do_POST = do_GET

    def ask_the_server(self):
        url = self.server.upstream + self.path
        return httpx.request(
            self.command, url, headers=self.passed_on, content=self.body, timeout=60
        )

    def reply(self, status, content, headers, cut_at=None):
        self.send_response(status)
        for name, value in (
            headers | {"Content-Length": len(content), "Connection": "close"}
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content[:cut_at])

    def log_message(self, *_):
        pass


class Shaky(Proxy):
    """Spoils the first tries at making a match, at a move and at a long poll."""

    def serve(self):
        kind = "move" if "/actions" in self.path else self.path.split("?")[0].split("/")[3]
        kind = "poll" if self.command == "GET" else kind
        faults = {
            "matches": [self.cut_the_reply, lambda: self.refuse(503)],
            "move": [self.ask_the_server, lambda: self.refuse(429), self.fail_as_a_gateway],
            "poll": [self.hold_the_reply],
        }.get(kind, [])
        tries = self.server.seen[kind]
        tries.append(Seen(time.monotonic(), self.passed_on, self.path, self.body))
        (faults[len(tries) - 1] if len(tries) <= len(faults) else self.pass_on)()

    def pass_on(self, cut_at=None):
        reply = self.ask_the_server()
        headers = {"Content-Type": reply.headers["Content-Type"]}
        self.reply(reply.status_code, reply.content, headers, cut_at)

    def cut_the_reply(self):
        self.pass_on(cut_at=100)

    def hold_the_reply(self):
        time.sleep(LONGEST_WAIT + 1)
        self.pass_on()

    def refuse(self, status):
        headers = {"Content-Type": "application/problem+json", "Retry-After": RETRY_AFTER}
        self.reply(status, b"{}", headers)

    def fail_as_a_gateway(self):
        self.reply(502, b"<h1>Bad Gateway</h1>", {"Content-Type": "text/html"})


class Future(Proxy):
    """Asks at the newest level, then adds a field to every object and changes the enum values."""

    def serve(self):
        self.passed_on |= NEWEST
        reply = self.ask_the_server()
        content = json.dumps(_from_the_future(reply.json()), ensure_ascii=False).encode()
        self.reply(reply.status_code, content, {"Content-Type": reply.headers["Content-Type"]})


_ENUMS = ("status", "visibility", "kind", "cpu_level", "phase", "suit", "how", "ending", "code")


def _from_the_future(value, key=None):
    if isinstance(value, list):
        return [_from_the_future(item) for item in value]
    # `rule_ids` is a map of texts, and no object with fields.
    if isinstance(value, dict) and key != "rule_ids":
        fields = {key: _from_the_future(item, key) for key, item in value.items()}
        return fields | {UNKNOWN: {"list": [1, "two"]}}
    return UNKNOWN if key in _ENUMS and isinstance(value, str) else value


@contextmanager
def serving(proxy, upstream):
    """A running proxy. It has a `url`, and the requests that it has `seen`, by kind."""
    with ThreadingHTTPServer(("127.0.0.1", 0), proxy) as server:
        server.upstream, server.seen = upstream, defaultdict(list)
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
