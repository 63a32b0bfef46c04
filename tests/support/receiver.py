"""A webhook receiver on loopback. `python -m tests.support.receiver PORT SECRET` runs one alone."""

import json
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple

from standardwebhooks import Webhook


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    def verified(self, secret):
        return Webhook(secret).verify(self.body, self.headers)


def status(code, **headers):
    def answer(handler):
        handler.send_response(code)
        for name, value in (headers | {"Content-Length": "0"}).items():
            handler.send_header(name, value)
        handler.end_headers()

    return answer


def hang(handler):
    handler.server.closing.wait(60)


def drip(handler):
    """A head that never ends, though something always comes."""
    handler.wfile.write(b"HTTP/1.1 200 OK\r\n")
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b"a: b\r\n")


def gigabyte(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 1073741824\r\n\r\n")
    for _ in range(16384):
        handler.wfile.write(bytes(65536))
        handler.server.bytes_sent += 65536


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) == length:
            self.received = Received(self.path, dict(self.headers), body)
            self.server.received.append(self.received)
            with suppress(ConnectionError):
                self.server.answer(self)

    def log_message(self, *arguments):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, answer=None, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.answer = answer or status(204)
        self.received, self.bytes_sent, self.closing = [], 0, Event()
        self.url = f"http://127.0.0.1:{self.server_port}/hook"

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def ids(self):
        return [each.headers["webhook-id"] for each in self.received]


def main():
    """Prints each event that has a good signature, before it answers."""
    port, secret = sys.argv[1:]

    def print_and_accept(handler):
        received = handler.received
        event = received.verified(secret) | {"header": received.headers["webhook-id"]}
        print(json.dumps(event) + "\n", end="", flush=True)
        status(204)(handler)

    receiver = Receiver(print_and_accept, int(port))
    print("ready", flush=True)
    receiver.serve_forever()


if __name__ == "__main__":
    main()
