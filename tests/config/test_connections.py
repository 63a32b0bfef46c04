"""A connection is not kept for a client that has nothing more to ask."""

import socket

import pytest

from config.gateway import exchange

POST = b"POST /api/v1/players HTTP/1.1\r\nContent-Length: %d\r\n\r\n"


@pytest.mark.parametrize(
    ("head", "status", "afterwards"),
    [
        pytest.param(POST % 100_000, b"413", b"x", id="part of a refused body"),
        pytest.param(POST % 100_000, b"413", b"x" * 100_000, id="all of a refused body"),
        pytest.param(POST % 2, b"503", b"{}", id="a late body"),
        pytest.param(b"GET /healthz HTTP/1.1\r\n\r\n", b"200", b"\r\n", id="a stray line break"),
    ],
)
def test_silence_after_bytes_that_follow_a_reply_ends_it(
    http, monkeypatch, head, status, afterwards
):
    monkeypatch.setattr(exchange, "PATIENCE_SECONDS", 0.2)
    with socket.create_connection((http.base_url.host, http.base_url.port), timeout=10) as raw:
        raw.sendall(head)
        reply = b""
        while not reply.endswith(b"}"):
            reply += (part := raw.recv(4096))
            assert part
        raw.sendall(afterwards)
        assert (reply[9:12], raw.recv(1)) == (status, b"")
