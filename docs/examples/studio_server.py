"""A studio's own server: it signs its users in to Tefuda, and turns `turn.waiting` into a push.

    pip install standardwebhooks
    TEFUDA_URL=… TEFUDA_KEY=… WEBHOOK_SECRET=… python studio_server.py 9000

Replace `user_of` and `push` with your own.
"""

import json
import os
import sys
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from standardwebhooks import Webhook, WebhookVerificationError

API = os.environ["TEFUDA_URL"] + "/api/v1"
KEY = os.environ["TEFUDA_KEY"]
WEBHOOK = Webhook(os.environ["WEBHOOK_SECRET"])
LONGEST_BODY = 64 * 1024

# Keep both of these in your database.
SESSIONS = {"session=example": "user-1042"}
pushed: set[str] = set()


def user_of(cookie: str) -> str | None:
    return SESSIONS.get(cookie)


def push(user: str, text: str, match: str) -> None:
    print(f"Push to {user}: {text} (opens match {match})", flush=True)


def sign_in(cookie: str, guest_token: str) -> tuple[int, bytes]:
    """The app sends its guest's token as the body, if it has one, and gets the player's."""
    if (user := user_of(cookie)) is None:
        return 401, b"{}"
    status, reply = new_session(external_id=user, guest_token=guest_token or None)
    if guest_token and status in (400, 409):
        # The user already has a player, or the guest is gone or someone else's.
        return new_session(external_id=user)
    return status, reply


def new_session(**fields: str | None) -> tuple[int, bytes]:
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    request = Request(f"{API}/server/sessions", json.dumps(fields).encode(), headers)
    try:
        with urlopen(request, timeout=15) as reply:
            return reply.status, reply.read()
    except HTTPError as problem:
        return problem.code, problem.read()


def receive(body: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
    try:
        event = WEBHOOK.verify(body, headers)
    except WebhookVerificationError:
        return 401, b"{}"
    data = event["data"]
    # An event may come twice or late, and a guest has no account to push to.
    if event["type"] == "turn.waiting" and event["id"] not in pushed and data["external_id"]:
        if not data["deadline"] or datetime.fromisoformat(data["deadline"]) > datetime.now(UTC):
            push(data["external_id"], "あなたの番です / It's your turn", data["match"])
        pushed.add(event["id"])
    return 200, b"{}"


class Handler(BaseHTTPRequestHandler):
    timeout = 5

    def do_POST(self) -> None:
        body = self.rfile.read(min(int(self.headers.get("Content-Length", 0)), LONGEST_BODY))
        if self.path == "/sign-in":
            status, reply = sign_in(self.headers.get("Cookie", ""), body.decode())
        elif self.path == "/tefuda":
            status, reply = receive(body, dict(self.headers))
        else:
            status, reply = 404, b"{}"
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
    print(f"Listening on port {server.server_port}", flush=True)
    server.serve_forever()
