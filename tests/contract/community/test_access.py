"""Who may use each of the community's routes, and what bad input gets."""

import pytest

from community.services import erasing, tokens
from tests.contract.community.steps import (
    BUG_REPORTS,
    COMMENTS,
    NOWHERE,
    RATING,
    field_error,
    list_phrase,
    say,
)
from tests.support import schema, snapshots

SPAM = {"reason": "spam"}
# method, path, body: the status for the owner, for another player and with no token.
TABLE = [
    ("POST", "/players", None, 201, 201, 201),
    ("GET", "/players/me", None, 200, 200, 401),
    ("PATCH", "/players/me", {"name": "Ace"}, 200, 200, 401),
    ("DELETE", "/players/me", None, 204, 204, 401),
    ("POST", "/players/{id}/flags", SPAM, 204, 204, 401),
    ("GET", "/players/me/blocks", None, 200, 200, 401),
    ("PUT", "/players/me/blocks/{player}", None, 400, 204, 401),
    ("GET", "/players/me/safety", None, 200, 200, 401),
    ("PATCH", "/players/me/safety", {"listed": True}, 200, 200, 401),
    ("POST", "/players/me/transfer-code", None, 201, 201, 401),
    ("POST", "/players/transfer", {"code": "WRONG"}, 404, 404, 404),
    ("DELETE", "/players/me/other-tokens", None, 204, 204, 401),
    ("POST", "/games/{game}/views", None, 204, 204, 204),
    ("GET", "/games/{game}/rating", None, 200, 200, 200),
    ("PUT", "/games/{game}/rating", {"score": 3}, 200, 200, 401),
    ("DELETE", "/games/{game}/rating", None, 204, 204, 401),
    ("GET", "/games/{game}/comments", None, 200, 200, 200),
    ("POST", "/games/{game}/comments", {"body": "Fun"}, 201, 201, 401),
    ("GET", "/comments/{id}/replies", None, 200, 200, 200),
    ("GET", "/comments/{id}", None, 200, 200, 200),
    ("GET", "/players/me/comments", None, 200, 200, 401),
    ("DELETE", "/comments/{id}", None, 204, 403, 401),
    ("POST", "/comments/{id}/flags", SPAM, 204, 204, 401),
    ("POST", "/games/{game}/bug-reports", {"body": "Stuck"}, 201, 201, 401),
    ("GET", "/games/{game}/releases", None, 200, 200, 200),
    ("GET", "/games/{game}/releases.atom", None, 200, 200, 200),
    ("GET", "/notices", None, 200, 200, 200),
    ("GET", "/notices/{slug}", None, 200, 200, 200),
]


def owned_by(player, path):
    id = say(player)["id"] if path.startswith("/comments") else player.id
    return path.format(id=id, player=id, game="sevens", slug="privacy")


@pytest.mark.parametrize("row", TABLE, ids=lambda row: f"{row[0]} {row[1]}")
def test_route_by_role(api, player, row):
    method, path, body, *statuses = row
    path = owned_by(player, path)
    answers = [c.send(method, path, body).status_code for c in (api, api.new_player(), player)]
    assert answers[::-1] == statuses


def test_the_table_has_every_community_route():
    paths = schema.spec()["paths"]
    tagged = {(m, p) for m, p in schema.operations() if "Community" in paths[p][m.lower()]["tags"]}
    assert tagged
    assert tagged <= {(method, "/api/v1" + path) for method, path, *_ in TABLE}


def test_what_does_not_exist_is_not_found(player):
    for method, path, body, *_ in TABLE:
        if "{" in path:
            missing = path.format(id=NOWHERE, player=NOWHERE, game="poker", slug="terms")
            assert player.refused(method, missing, body)["code"] == "not_found", path


def test_a_player_deleted_in_mid_request_leaves_nothing_behind(api, player, monkeypatch):
    list_phrase("zorblat")
    refused = [
        ("POST", COMMENTS, {"body": "zorblat"}),
        ("PATCH", "/players/me", {"name": "zorblat"}),
    ]
    writes = [row[:3] for row in TABLE if row[0] != "GET" and row[-1] == 401] + refused
    requests = [(api.new_player(), m, owned_by(player, path), body) for m, path, body in writes]
    find = tokens.find

    def find_and_delete(secret):
        token = find(secret)
        erasing.delete_player(token.player_id)
        return token

    monkeypatch.setattr(tokens, "find", find_and_delete)
    for client, method, path, body in requests:
        expected = 204 if (method, path) == ("DELETE", RATING) else 401
        assert client.send(method, path, body).status_code == expected, path
    assert "zorblat" not in repr(snapshots.contents()["community_refusal"])


MALFORMED = [
    ("POST", COMMENTS, {}, "body", "required"),
    ("POST", COMMENTS, {"body": ""}, "body", "too_short"),
    ("POST", COMMENTS, {"body": " \n\u3000\u200b\u3164"}, "body", "too_short"),
    ("POST", COMMENTS, {"body": "あ" * 501}, "body", "too_long"),
    ("POST", COMMENTS, {"body": "a\x00"}, "body", "bad_character"),
    ("POST", COMMENTS, {"body": ["Hi"]}, "body", "wrong_type"),
    ("POST", COMMENTS, {"body": "Hi", "parent": "first"}, "parent", "wrong_type"),
    ("POST", COMMENTS, {"body": "Hi", "parent": NOWHERE}, "parent", "not_found"),
    ("POST", COMMENTS, {"body": "Hi", "staff": True}, "staff", "unknown_field"),
    ("PUT", RATING, {"score": 0}, "score", "out_of_range"),
    ("PUT", RATING, {"score": 6}, "score", "out_of_range"),
    ("PUT", RATING, {"score": 4.5}, "score", "wrong_type"),
    ("PUT", RATING, {"score": True}, "score", "wrong_type"),
    ("PUT", RATING, {"score": "5"}, "score", "wrong_type"),
    ("POST", BUG_REPORTS, {"body": "\t"}, "body", "too_short"),
    ("POST", BUG_REPORTS, {"body": "x" * 2001}, "body", "too_long"),
    ("POST", BUG_REPORTS, {"body": "x", "match": NOWHERE}, "match", "not_found"),
    ("POST", BUG_REPORTS, {"body": "x", "client_version": "1" * 51}, "client_version", "too_long"),
    ("POST", f"/comments/{NOWHERE}/flags", {"reason": "boring"}, "reason", "not_a_choice"),
    ("POST", f"/players/{NOWHERE}/flags", {}, "reason", "required"),
    ("POST", "/players/transfer", {"code": 1234}, "code", "wrong_type"),
    ("POST", "/players/transfer", {"code": "A" * 101}, "code", "too_long"),
    ("POST", "/games/sevens/views", {"count": 9}, "count", "unknown_field"),
    ("GET", f"{COMMENTS}?limit=101", None, "limit", "out_of_range"),
    ("GET", f"{COMMENTS}?cursor=next", None, "cursor", "bad_format"),
    ("GET", "/games/sevens/releases?limit=0", None, "limit", "out_of_range"),
]


def test_malformed_input_is_named_and_changes_nothing(player):
    before = snapshots.contents()
    for method, path, body, *expected in MALFORMED:
        assert field_error(player.refused(method, path, body)) == tuple(expected), (path, body)
    assert snapshots.contents() == before


@pytest.mark.parametrize(
    ("method", "path", "body", "allowed"),
    [
        ("POST", COMMENTS, {"body": "Fun"}, 10),
        ("POST", BUG_REPORTS, {"body": "Stuck"}, 20),
        ("PATCH", "/players/me", {"name": "Ace"}, 20),
        ("POST", "/players/me/transfer-code", None, 20),
    ],
)
def test_a_flood_is_slowed_for_its_sender_alone(api, player, limited, method, path, body, allowed):
    for _ in range(allowed):
        player.call(method, path, body)
    assert int(player.send(method, path, body).headers["Retry-After"]) > 0
    api.new_player().call(method, path, body)
