"""Asks a web process for `/readyz` all through a fault, as a load balancer would."""

import http.client
import time
from contextlib import closing
from threading import Event, Thread
from urllib.parse import urlsplit

# A probe that takes longer than this counts as a no.
PATIENCE_SECONDS = 3


def is_ready(url):
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=PATIENCE_SECONDS)) as web:
        try:
            web.request("GET", "/readyz")
            return web.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


class Probe:
    def __init__(self, url, since, until):
        self._url, self._since, self._until = url, since, until
        self._stop, self._thread = Event(), Thread(target=self._run, daemon=True)
        # The answers to the probes that both began and ended between the two times.
        self.answers = set()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._stop.set()
        self._thread.join()

    def _run(self):
        self._stop.wait(self._since - time.monotonic())
        while not self._stop.is_set():
            ready = is_ready(self._url)
            if time.monotonic() > self._until:
                return
            self.answers.add(ready)
            self._stop.wait(0.25)
