"""An offer to switch protocols is ignored, and the request is served with its body."""

import json
import socket
import time
from http.client import parse_headers

import pytest

H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
WEBSOCKET = b"Connection: upgrade\r\nUpgrade: websocket\r\n"


class Connection:
    def __init__(self, raw, stream, token):
        self.send, self.stream, self.token = raw.sendall, stream, token

    def head(self, *headers):
        start = b"PATCH /api/v1/players/me HTTP/1.1\r\nHost: localhost\r\n"
        usual = b"Authorization: Bearer %s\r\nContent-Type: application/json\r\n" % self.token
        return b"".join([start, usual, *headers, b"\r\n"])

    def renaming(self, name, offer=H2C):
        return self.head(offer, length_of(name)) + body(name)

    def reply(self):
        status = int(self.stream.readline().split()[1])
        length = int(parse_headers(self.stream).get("Content-Length", 0))
        return status, self.stream.read(length)

    def new_name(self):
        status, content = self.reply()
        assert status == 200, content
        return json.loads(content)["name"]


def body(name):
    return json.dumps({"name": name}).encode()


def length_of(name):
    return b"Content-Length: %d\r\n" % len(body(name))


@pytest.fixture
def wire(player):
    url = player.http.base_url
    with socket.create_connection((url.host, url.port), timeout=5) as raw:
        raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with raw.makefile("rb") as stream:
            yield Connection(raw, stream, player.token.encode())


@pytest.mark.parametrize("offer", [H2C, WEBSOCKET], ids=["h2c", "websocket"])
def test_the_body_is_read(wire, player, offer, caplog):
    wire.send(wire.renaming("Panda", offer))
    assert wire.new_name() == player.get("/players/me")["name"] == "Panda"
    assert "upgrade" not in caplog.text


@pytest.mark.parametrize("after_the_head", [-30, -1, 0, 5])
def test_a_request_in_two_packets(wire, after_the_head):
    request = wire.renaming("Panda")
    cut = len(request) - len(body("Panda")) + after_the_head
    wire.send(request[:cut])
    time.sleep(0.05)
    wire.send(request[cut:])
    assert wire.new_name() == "Panda"


def test_a_chunked_body(wire):
    parts = [body("Panda")[:5], body("Panda")[5:], b""]
    chunks = b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in parts)
    wire.send(wire.head(H2C, b"Transfer-Encoding: chunked\r\n") + chunks)
    assert wire.new_name() == "Panda"


def test_a_client_that_waits_to_be_told_to_continue(wire):
    wire.send(wire.head(H2C, b"Expect: 100-continue\r\n", length_of("Panda")))
    assert wire.reply() == (100, b"")
    wire.send(body("Panda"))
    assert wire.new_name() == "Panda"


def test_the_connection_stays_open_for_more(wire):
    for name, offer in [("Panda", H2C), ("Koala", b""), ("Otter", H2C)]:
        wire.send(wire.renaming(name, offer))
        assert wire.new_name() == name


def test_requests_sent_together_are_answered_in_order(wire):
    wire.send(wire.renaming("Panda", b"") + wire.renaming("Koala") + wire.renaming("Otter"))
    assert [wire.new_name() for _ in range(3)] == ["Panda", "Koala", "Otter"]


def test_a_client_that_asks_to_close(wire):
    wire.send(wire.renaming("Panda", b"Connection: close, upgrade\r\nUpgrade: h2c\r\n") + b"more")
    assert wire.new_name() == "Panda"
    assert wire.stream.read() == b""


def test_a_body_is_never_taken_for_another_request(wire, player):
    inner = wire.renaming("Panda", b"")
    wire.send(wire.head(H2C, b"Content-Length: %d\r\n" % len(inner)) + inner)
    assert wire.reply()[0] == 400
    wire.send(wire.renaming("Koala"))
    assert wire.new_name() == "Koala"


def test_connect_is_still_refused(wire):
    wire.send(b"CONNECT /api/v1/games HTTP/1.1\r\nHost: localhost\r\n" + H2C + b"\r\n")
    assert wire.reply()[0] in (400, 405)
