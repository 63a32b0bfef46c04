"""A client of the API that checks every reply against the schema."""

from concurrent.futures import ThreadPoolExecutor
from functools import partialmethod
from threading import Barrier

from django.db import connection

from tests.support import schema


class Client:
    def __init__(self, http, player=None, *, level=None, document=None):
        """Give `document` for a server whose schema is not today's."""
        self.http, self.level, self.document = http, level, document or schema.today()
        self.id, self.name, self.token = (
            (player or {}).get(key) for key in ("id", "name", "token")
        )

    @property
    def headers(self):
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return token | ({"Tefuda-Api-Level": str(self.level)} if self.level else {})

    def at_level(self, level):
        """The same player, in another version of the app."""
        player = {"id": self.id, "name": self.name, "token": self.token}
        return Client(self.http, player, level=level, document=self.document)

    def send(self, method, path, body=None, *, headers=None, content=None, **query):
        """The whole httpx response. `path` is under /api/v1, or a `next` URL."""
        url = path if path.startswith("http") else "/api/v1" + path
        headers = self.headers | (headers or {})
        if content is not None:
            headers.setdefault("Content-Type", "application/json")
        response = self.http.request(
            method, url, json=body, content=content, headers=headers, params=query or None
        )
        if method != "HEAD":
            self.document.check_reply(response)
        return response

    def call(self, method, path, body=None, **options):
        """The JSON of a request that must succeed."""
        response = self.send(method, path, body, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    get = partialmethod(call, "GET")
    post = partialmethod(call, "POST")
    put = partialmethod(call, "PUT")
    patch = partialmethod(call, "PATCH")
    delete = partialmethod(call, "DELETE")

    def refused(self, method, path, body=None, **options):
        """The problem of a request that must fail."""
        response = self.send(method, path, body, **options)
        assert response.is_error, response.text
        return response.json()

    def new_player(self, name=None):
        made = Client(self.http).post("/players", {"name": name})
        return Client(self.http, made, level=self.level, document=self.document)

    def create(self, game="sevens", *, wait=10, **settings):
        return self.post("/matches", {"game": game, **settings}, wait=wait)

    def read(self, match, **query):
        return self.get(f"/matches/{match['id']}", **query)

    def act(self, match, action=None, *, wait=10):
        return self.post(*move(match, action), wait=wait)

    def finish(self, match):
        """Play a solo match to its end."""
        while match["status"] == "playing":
            match = self.act(match)
        return match


def move(match, action=None):
    """The path and body of an action: by default, the first legal one."""
    body = {"version": match["version"], "action": action or match["legal_actions"][0]}
    return f"/matches/{match['id']}/actions", body


def at_once(calls):
    """Run each call in a thread of its own, all released together, and return their results."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
