import pytest

from tests.support import snapshots


def test_a_guest_needs_no_details_and_gets_a_name_in_its_language(api):
    assert api.post("/players")["name"].isascii()
    assert not api.post("/players", lang="ja")["name"].isascii()


def test_the_token_finds_the_player_and_is_stored_only_as_a_hash(api):
    player = api.new_player("トランプ名人")
    assert player.get("/players/me") == {"id": player.id, "name": "トランプ名人"}
    assert player.token not in repr(snapshots.contents())


def test_a_new_name_shows_in_matches_already_made(player):
    match = player.create()
    assert player.patch("/players/me", {"name": " Ace  "})["name"] == "Ace"
    assert player.read(match)["seats"][0]["name"] == "Ace"


def test_a_patch_without_a_name_keeps_it(player):
    assert player.patch("/players/me", {"name": None})["name"] == player.name


@pytest.mark.parametrize("name", ["あ" * 20, "A", "👨‍👩‍👧", "<b>7</b>"])
def test_a_name_comes_back_as_typed(api, name):
    assert api.new_player(name).name == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "too_short"),
        (" \u3000", "too_short"),
        ("\u3164", "too_short"),
        ("あ" * 21, "too_long"),
        ("a\nb", "bad_character"),
        ("a\u202eb", "bad_character"),
        (7, "wrong_type"),
    ],
)
def test_a_bad_name_is_refused(api, player, name, code):
    for client, method, path in [(api, "POST", "/players"), (player, "PATCH", "/players/me")]:
        [error] = client.refused(method, path, {"name": name})["errors"]
        assert (error["field"], error["code"]) == ("name", code)


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic abc", b"Bearer \xff\xfe"])
def test_a_bad_token_is_a_401(api, header):
    response = api.send("GET", "/players/me", headers={"Authorization": header})
    assert response.json()["code"] == "not_authenticated"
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_stale_token_does_not_stop_a_fresh_start(api):
    assert api.post("/players", headers={"Authorization": "Bearer gone"})["token"]
