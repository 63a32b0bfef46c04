from functools import partial

from community.models import Account, Player
from community.services import purging, tokens
from config.base.statements import column_values, execute
from tests.contract.community.steps import NOWHERE, field_error, say
from tests.contract.safety.steps import SAFETY
from tests.contract.studio.steps import SESSIONS, sign_in
from tests.support import snapshots
from tests.support.client import at_once


def test_the_player_is_made_at_first_use_and_keeps_their_name(server):
    first = server.post(SESSIONS, {"external_id": "user-1", "name": "Card Captain"})
    again = server.post(SESSIONS, {"external_id": "user-1", "name": "Another " * 9})
    assert (first["created"], again["created"]) == (True, False)
    assert (again["id"], again["name"]) == (first["id"], "Card Captain")
    assert {tokens.find(each["token"]).player.name for each in (first, again)} == {"Card Captain"}
    assert sign_in(server, "USER-1").id != first["id"]


def test_first_sign_ins_at_once_make_one_player(server):
    made = at_once([partial(server.post, SESSIONS, {"external_id": "user-1"})] * 4)
    assert sorted(each["created"] for each in made) == [False, False, False, True]
    assert {each["id"] for each in made} == {str(Player.objects.get().id)}


def test_a_refused_name_makes_no_player(server):
    body = {"external_id": "user-1", "name": "090-1234-5678"}
    assert server.refused("POST", SESSIONS, body)["code"] == "text_refused"
    too_long = server.refused("POST", SESSIONS, body | {"name": "a" * 21})
    assert field_error(too_long) == ("name", "too_long")
    assert not Player.objects.exists()


def test_a_guest_becomes_the_player_and_that_can_be_retried(server, player):
    comment = say(player)
    for _ in range(2):
        linked = sign_in(server, "user-1", guest_token=player.token)
    assert linked.id == player.id == sign_in(server, "user-1").id
    assert linked.get(f"/comments/{comment['id']}")["yours"]
    assert player.get("/players/me/export")["player"]["external_id"] == "user-1"


def test_neither_side_is_linked_twice(server, player):
    linked, before = sign_in(server, "user-1"), snapshots.contents()
    for external_id, guest in [("user-1", player), ("user-2", linked)]:
        body = {"external_id": external_id, "guest_token": guest.token}
        problem = server.refused("POST", SESSIONS, body)
        assert (problem["status"], problem["code"]) == (409, "already_linked")
    problem = server.refused("POST", SESSIONS, {"external_id": "user-3", "guest_token": "stale"})
    assert field_error(problem) == ("guest_token", "not_found")
    assert snapshots.contents() == before


def test_of_two_guests_that_link_at_once_one_wins(api, server):
    bodies = [{"external_id": "user-1", "guest_token": api.new_player().token} for _ in range(2)]
    replies = at_once([partial(server.send, "POST", SESSIONS, body) for body in bodies])
    assert sorted(reply.status_code for reply in replies) == [200, 409]


def test_only_the_latest_tokens_are_kept(server, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_DEVICES", 2)
    devices = [sign_in(server, "user-1") for _ in range(3)]
    assert [each.send("GET", "/players/me").status_code for each in devices] == [401, 200, 200]


def test_a_player_is_read_and_erased(server, player):
    linked = sign_in(server, "user-1")
    path = f"/server/players/{linked.id}"
    assert server.get(path)["external_id"] == "user-1"
    assert server.get(f"/server/players/{player.id}")["external_id"] is None
    linked.create()
    server.delete(path)
    assert linked.refused("GET", "/players/me")["status"] == 401
    assert {server.refused(method, path)["status"] for method in ("GET", "DELETE")} == {404}
    assert "user-1" not in str(snapshots.contents())
    assert sign_in(server, "user-1").id != linked.id


def test_a_player_that_an_earlier_release_deleted_leaves_no_link(server):
    gone = [sign_in(server, name).id for name in ("user-1", "user-2")]
    for table, column in [("token", "player_id"), ("player", "id")]:
        for id_ in gone:
            sql = f"DELETE FROM community_{table} WHERE {column} = %s"
            execute(sql, column_values(Player, {"id": id_}))
    assert server.post(SESSIONS, {"external_id": "user-1"})["created"]
    purging.purge()
    assert Account.objects.get().external_id == "user-1"


def test_the_server_sets_switches_and_clears_a_pin(server, player):
    path = f"/server/players/{player.id}/safety"
    player.patch(SAFETY, {"new_pin": "4821"})
    now = server.patch(path, {"strangers": False})
    assert (now["strangers"], now["comments"], now["has_pin"]) == (False, True, True)
    assert player.refused("GET", "/lobby")["status"] == 403
    assert not server.patch(path, {"clear_pin": True})["has_pin"]
    assert player.patch(SAFETY, {"strangers": True})["strangers"]
    server.patch(path, {"new_pin": "1357"})
    assert player.refused("PATCH", SAFETY, {"pin": "4821"})["code"] == "wrong_pin"
    assert server.refused("PATCH", f"/server/players/{NOWHERE}/safety", {})["status"] == 404
