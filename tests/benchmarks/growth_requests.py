"""The requests to make of a `GrownService`. Each has a name, and a function that makes it."""

import re
from datetime import timedelta
from functools import partial

from django.db import transaction

from tests.console.staff import visitor

MATCHES, COMMENTS = "/admin/games/match/", "/admin/community/comment/"


def api_requests(service):
    client, thread = visitor(), f"/comments/{service.long_thread.id}"

    def request(method, path, player=service.regular, **body):
        headers = {"Authorization": f"Bearer {service.tokens[player]}"}
        send = partial(getattr(client, method.lower()), f"/api/v1{path}", headers=headers)
        if method != "GET":
            send = partial(_undone, partial(send, body, content_type="application/json"))
        return f"{method} {_short(path)}{' with blocks' * (player == service.wary)}", send

    return dict(
        [
            *(request("GET", path) for path in _reads(service)),
            *(request("GET", path, service.wary) for path in _reads_with_blocks(service)),
            request("PUT", f"/players/me/blocks/{service.quitter.id}"),
            request("PATCH", "/players/me/safety", strangers=False),
            request("POST", "/matches", game="sevens"),
            request("POST", "/matches/quick", game="sevens"),
            request("POST", "/matches/join", invite_code=service.invite_code),
            request("POST", f"/matches/{service.own_finished.id}/rematch"),
            request("POST", f"/matches/{service.own_playing.id}/leave"),
            request("POST", "/games/sevens/comments", body="Nice", parent=service.long_thread.id),
            request("POST", f"{thread}/flags", service.quitter, reason="spam"),
            request("DELETE", f"/comments/{service.own_comment.id}"),
            request("POST", "/games/sevens/bug-reports", body="It stopped"),
            request("PUT", "/games/sevens/rating", score=5),
            request("PATCH", "/players/me", name="Card Captain"),
        ]
    )


def _reads(service):
    thread, old = f"/comments/{service.long_thread.id}", _cursor_near(service.long_ago)
    filters = ["", "status=playing", "status=abandoned", "game=dobon", old]
    return [
        *("/matches", "/matches?status=playing"),
        *(f"/players/me/matches?{each}" for each in filters),
        *("/players/me/stats", "/lobby", "/lobby?status=playing&game=dobon"),
        *("/games", "/games/sevens/rating", "/players/me/comments", f"/players/me/comments?{old}"),
        *("/games/sevens/comments", f"/games/sevens/comments?{old}", "/games/dobon/comments"),
        *(thread, f"{thread}/replies", f"{thread}/replies?order=oldest"),
        f"{thread}/replies?{_cursor_near(service.lately)}",
        "/players/me/export?limit=20",
        *(f"/players/me/export?limit=20&cursor={each}-" for each in ("comments", "matches")),
    ]


def _reads_with_blocks(service):
    thread = f"/comments/{service.long_thread.id}"
    lists = ["/games/sevens/comments?limit=5", "/players/me/blocks"]
    return [*lists, "/lobby", "/lobby?status=playing", thread, f"{thread}/replies"]


def console_requests(service, client):
    return _pages(
        client,
        MATCHES,
        f"{MATCHES}?q={service.quit.id.hex[:8]}",
        *(f"{MATCHES}?status={each}" for each in ("waiting", "abandoned", "finished")),
        f"{MATCHES}?p=999999",
        COMMENTS,
        f"{COMMENTS}?game__exact=dobon",
        f"/admin/community/player/{service.regular.id}/change/",
        "/admin/queue/",
    )


def console_requests_that_grow(service, client):
    """Each of these reads a stretch of an index: see docs/moderation.md."""
    return _pages(
        client,
        f"{MATCHES}?game=dobon",
        f"{MATCHES}?participants__player={service.regular.id}",
        f"{COMMENTS}{service.long_thread.id}/change/",
        "/admin/?period=weeks",
    )


def _pages(client, *paths):
    return {_short(path): partial(client.get, path) for path in paths}


def _cursor_near(start):
    """It leads to the oldest page of rows that were made from `start` on."""
    return f"cursor={int((start + timedelta(seconds=22)).timestamp() * 1e6)}_{'0' * 32}"


def _short(path):
    return re.sub(r"[0-9a-f-]{36}|(?<=cursor=)\d.*|(?<=q=).*", "…", path).removesuffix("?")


@transaction.atomic
def _undone(send):
    """A write is rolled back, so that each repeat has the same work to do."""
    response = send()
    transaction.set_rollback(True)
    return response
