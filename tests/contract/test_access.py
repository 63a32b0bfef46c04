"""Who may use each route of the games app. The community's table is beside its own tests."""

import pytest

from tests.support import schema
from tests.support.positions import PLAY_6S, SEVENS_FIRST

NEW_MATCH = {"game": "sevens"}
ACTION = {"version": 7, "action": PLAY_6S}

# method, path, body: the status for the player, for an outsider and with no token.
TABLE = [
    ("POST", "/players", None, 201, 201, 201),
    ("GET", "/players/me", None, 200, 200, 401),
    ("PATCH", "/players/me", {"name": "Ace"}, 200, 200, 401),
    ("GET", "/games", None, 200, 200, 200),
    ("GET", "/games/{game}", None, 200, 200, 200),
    ("POST", "/matches", NEW_MATCH, 201, 201, 401),
    ("GET", "/matches", None, 200, 200, 401),
    ("GET", "/matches/{id}", None, 200, 404, 401),
    ("POST", "/matches/{id}/actions", ACTION, 200, 404, 401),
    ("POST", "/matches/{id}/leave", None, 200, 404, 401),
    ("GET", "/matches/{id}/record", None, 409, 404, 401),
    ("GET", "/matches/{id}/replay", None, 409, 404, 401),
    ("GET", "/players/me/matches", None, 200, 200, 401),
    ("GET", "/service", None, 200, 200, 200),
    ("GET", "/matches/{id}/hint", None, 200, 404, 401),
    ("GET", "/matches/{id}/review", None, 409, 404, 401),
    ("GET", "/players/me/stats", None, 200, 200, 401),
    ("GET", "/players/me/export", None, 200, 200, 401),
    ("GET", "/lobby", None, 200, 200, 401),
    ("POST", "/matches/join", {"invite_code": "ABC"}, 404, 404, 401),
    ("POST", "/invitations/preview", {"invite_code": "ABC"}, 404, 404, 404),
    ("POST", "/matches/quick", NEW_MATCH, 200, 200, 401),
    ("POST", "/matches/{id}/join", None, 200, 404, 401),
    ("POST", "/matches/{id}/start", None, 200, 404, 401),
    ("POST", "/matches/{id}/remove", {"seat": 1}, 409, 404, 401),
    ("POST", "/matches/{id}/resume", None, 200, 404, 401),
    ("POST", "/matches/{id}/rematch", None, 409, 404, 401),
    ("POST", "/matches/{id}/stream-ticket", None, 200, 404, 401),
    ("HEAD", "/matches/{id}/stream", None, 200, 404, 401),
]


@pytest.mark.parametrize("row", TABLE, ids=lambda row: f"{row[0]} {row[1]}")
def test_route_by_role(api, player, row):
    method, path, body, *statuses = row
    path = path.format(id=player.create(**SEVENS_FIRST)["id"], game="sevens")
    answers = [c.send(method, path, body).status_code for c in (api, api.new_player(), player)]
    assert answers[::-1] == statuses


def test_the_table_has_every_match_route():
    listed = {(method.replace("HEAD", "GET"), "/api/v1" + path) for method, path, *_ in TABLE}
    assert {each for each in schema.operations() if "/matches" in each[1]} <= listed


def test_a_private_match_looks_like_no_match_at_all(api, player):
    outsider, nowhere = api.new_player(), "00000000-0000-4000-8000-000000000000"
    real = outsider.refused("GET", f"/matches/{player.create()['id']}")
    assert real == outsider.refused("GET", f"/matches/{nowhere}")
