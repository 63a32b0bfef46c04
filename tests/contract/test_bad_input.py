"""Whatever is sent gets a coded 4xx, and changes nothing."""

import json
import socket
from contextlib import suppress

import pytest

from config.gateway import exchange
from games.engine.cards import DECK
from tests.support import snapshots
from tests.support.positions import PLAY_6S, SEVENS_FIRST


@pytest.fixture
def match(player):
    match = player.create(**SEVENS_FIRST)
    before = snapshots.contents()
    yield match
    assert snapshots.contents() == before


def first_error(problem):
    assert (problem["status"], problem["code"]) == (400, "invalid")
    return problem["errors"][0]["field"], problem["errors"][0]["code"]


BAD_JSON = [
    (b"{", "", "malformed_json"),
    (b"game=sevens", "", "malformed_json"),
    (b'{"seed": "\xff"}', "", "malformed_json"),
    ('{"seed": "あ"}'.encode("shift_jis"), "", "malformed_json"),
    (b'{"version": ' + b"9" * 5000 + b"}", "", "malformed_json"),
    (b"[" * 17 + b"]" * 17, "", "too_deep"),
    (b"[" * 60_000, "", "too_deep"),
    (b"[" * 16 + b"]" * 16, "", "wrong_type"),
    (b"null", "", "wrong_type"),
    (b'"sevens"', "", "wrong_type"),
    (b'{"seed": "a\\u0000"}', "seed", "bad_character"),
    (b'{"seed": "\\ud800"}', "seed", "bad_character"),
    (b'{"\\udc00": 1}', "", "bad_character"),
    (b'{"\\udc00": 1, "\\udc00": 2}', "\ufffd", "duplicate_field"),
    (b'{"rounds": 1e999}', "rounds", "out_of_range"),
    (b'{"rounds": NaN}', "rounds", "out_of_range"),
    (b'{"version": 99999999999999999999}', "version", "out_of_range"),
]


def test_bad_json(player, match):
    for path in ["/players", "/matches", f"/matches/{match['id']}/actions"]:
        for content, *expected in BAD_JSON:
            problem = player.refused("POST", path, content=content)
            assert first_error(problem) == tuple(expected), content[:50]


BAD_SETTINGS = [
    ({"game": None}, "game", "required"),
    ({"game": "poker"}, "game", "not_a_choice"),
    ({"game": ["sevens"]}, "game", "not_a_choice"),
    ({"player": 4}, "player", "unknown_field"),
    ({"players": 6}, "players", "not_a_choice"),
    ({"players": "4"}, "players", "not_a_choice"),
    ({"rounds": True}, "rounds", "not_a_choice"),
    ({"humans": 5}, "humans", "out_of_range"),
    ({"humans": 0}, "humans", "out_of_range"),
    ({"humans": True}, "humans", "wrong_type"),
    ({"cpu_level": "hard"}, "cpu_level", "not_a_choice"),
    ({"preset": "house"}, "preset", "not_a_choice"),
    ({"rules": []}, "rules", "wrong_type"),
    ({"rules": {"pass_limt": "3"}}, "rules.pass_limt", "unknown_field"),
    ({"rules": {"free_draw": True}}, "rules.free_draw", "unknown_field"),
    ({"rules": {"pass_limit": 4}}, "rules.pass_limit", "not_a_choice"),
    ({"rules": {"pass_limit": True}}, "rules.pass_limit", "not_a_choice"),
    ({"rules": {"blocking": 1}}, "rules.blocking", "not_a_choice"),
    ({"rules": {"joker": {}}}, "rules.joker", "not_a_choice"),
    ({"turn_seconds": 4}, "turn_seconds", "out_of_range"),
    ({"reach_seconds": 61}, "reach_seconds", "out_of_range"),
    ({"reach_seconds": 0, "humans": 2}, "reach_seconds", "out_of_range"),
    ({"visibility": "secret"}, "visibility", "not_a_choice"),
    ({"visibility": "public", "seed": "x"}, "visibility", "not_allowed"),
    ({"seed": ""}, "seed", "too_short"),
    ({"seed": "x" * 65}, "seed", "too_long"),
    ({"seed": 1}, "seed", "wrong_type"),
    ({"deck": []}, "deck", "bad_deck"),
    ({"deck": ["AS", *DECK[:-1]]}, "deck", "bad_deck"),
    ({"deck": [*DECK, "JOKER"]}, "deck", "bad_deck"),
    ({"deck": DECK, "preset": "joker"}, "deck", "bad_deck"),
    ({"deck": ["1S", *DECK[1:]]}, "deck.0", "bad_format"),
    ({"deck": [None]}, "deck.0", "wrong_type"),
]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_bad_settings_are_refused_by_name(player, match, language):
    for settings, *expected in BAD_SETTINGS:
        problem = player.refused("POST", "/matches", {"game": "sevens"} | settings, lang=language)
        assert first_error(problem) == tuple(expected), settings
        assert problem["detail"].isascii() == (language == "en")


def test_a_bad_deck_names_its_cards(player, match):
    problem = player.refused("POST", "/matches", {"game": "dobon", "deck": ["AS", *DECK[:-1]]})
    assert "Missing: KC. Extra: AS." in problem["detail"]


BAD_ACTIONS = [
    ({"version": None}, "version", "required"),
    ({"version": -1}, "version", "out_of_range"),
    ({"version": 2**31}, "version", "out_of_range"),
    ({"version": "7"}, "version", "wrong_type"),
    ({"action": None}, "action", "required"),
    ({"action": "pass"}, "action", "wrong_type"),
    ({"action": {}}, "action.type", "required"),
    ({"action": {"type": "draw"}}, "action.type", "not_a_choice"),
    ({"action": {"type": {}}}, "action.type", "not_a_choice"),
    ({"action": {"type": "play"}}, "action.card", "required"),
    ({"action": {"type": "play", "card": "6s"}}, "action.card", "bad_format"),
    ({"action": {"type": "play", "card": "6S\n"}}, "action.card", "bad_format"),
    ({"action": {"type": "play", "card": ["6S"]}}, "action.card", "wrong_type"),
    ({"action": PLAY_6S | {"seat": 1}}, "action.seat", "unknown_field"),
]


def test_bad_actions(player, match):
    for change, *expected in BAD_ACTIONS:
        body = {"version": match["version"], "action": PLAY_6S} | change
        problem = player.refused("POST", f"/matches/{match['id']}/actions", body)
        assert first_error(problem) == tuple(expected), change


def test_a_route_with_no_fields_refuses_any(player, match):
    problem = player.refused("POST", f"/matches/{match['id']}/leave", {"really": False})
    assert first_error(problem) == ("really", "unknown_field")


def test_bad_query_values(player, match):
    one = f"/matches/{match['id']}"
    bad = {
        (one, "after"): ["-1", "x", "1.5", "9" * 30, "\0"],
        (one, "wait"): ["31", "-1", "nan", "inf", "soon"],
        ("/matches", "limit"): ["0", "101", "ten"],
        ("/matches", "cursor"): ["x", "9" * 30 + "_" + "0" * 32],
        ("/matches", "status"): ["paused"],
        ("/matches", "game"): ["poker", "\0"],
    }
    for (path, name), values in bad.items():
        for value in values:
            field, _ = first_error(player.refused("GET", path, **{name: value}))
            assert field.partition(".")[0] == name


def test_a_bad_idempotency_key(player, match):
    for key in ["k" * 256, b"\xff"]:
        problem = player.refused(
            "POST", "/matches", {"game": "sevens"}, headers={"Idempotency-Key": key}
        )
        assert first_error(problem) == ("Idempotency-Key", "bad_format")


def test_a_body_that_is_not_declared_as_json(player, match):
    problem = player.refused(
        "POST", "/matches", content=b"{}", headers={"Content-Type": "text/xml"}
    )
    assert problem["code"] == "unsupported_media_type"


@pytest.mark.parametrize("chunked", [False, True])
def test_64_kb_is_the_largest_body(player, chunked):
    def send(size):
        body = json.dumps({"game": "sevens"}).encode().ljust(size)
        return player.send("POST", "/matches", content=iter([body]) if chunked else body)

    assert send(65_536).status_code == 201
    assert send(65_537).json()["code"] == "too_large"


def hangs_up_on(http, data):
    with socket.create_connection((http.base_url.host, http.base_url.port), timeout=10) as raw:
        with suppress(ConnectionError):
            raw.sendall(data)
            return raw.recv(100)[9:12] in (b"", b"400", b"503")
        return True


def test_endless_headers_are_cut_off(http):
    assert hangs_up_on(http, b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 2_000_000 + b"\r\n\r\n")


@pytest.mark.parametrize(
    "data",
    [b"", b"GET /healthz HTT", b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n"],
)
def test_a_request_that_never_ends_is_cut_off(http, monkeypatch, data):
    monkeypatch.setattr(exchange, "PATIENCE_SECONDS", 0.1)
    assert hangs_up_on(http, data)


def test_a_huge_body_is_refused_before_it_is_sent(http):
    with socket.create_connection((http.base_url.host, http.base_url.port), timeout=10) as raw:
        raw.sendall(b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n")
        assert raw.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    "head",
    [
        b"GET /api/v1/games?lang=%ff%00&" + b"a=1&" * 2000,
        b"GET /api/v1/games/%ff%00",
        b"GET /api/v1/matches/not-a-uuid",
        b"PROPFIND /api/v1/games",
    ],
    ids=lambda head: head[:30].decode(),
)
@pytest.mark.parametrize(
    "header",
    [
        b"Content-Type: application/json; charset*=bogus''%ff",
        b"Content-Type: application/json; charset=rot13",
        b"Accept-Language: \xff;q=x",
        b"Cookie: \xff",
    ],
)
def test_odd_requests_are_never_a_server_error(api, head, header):
    url = api.http.base_url
    with socket.create_connection((url.host, url.port), timeout=10) as raw:
        raw.sendall(head + b" HTTP/1.1\r\nHost: localhost\r\n" + header + b"\r\n\r\n")
        assert raw.recv(100)[9:10] in (b"2", b"4")
