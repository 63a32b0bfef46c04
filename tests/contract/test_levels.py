"""Levels on today's server. tests/later_release has a server with something to hide."""

from importlib.metadata import version

import httpx
import pytest
from django.conf import settings
from jsonschema_rs import ValidationError

from config.base import problems
from config.base.newer import Newer
from config.base.text import Text
from games.engine.registry import GAMES
from games.services import listing
from tests.support import documents, schema

WHY = Text("An adult has turned this off.", "おうちの人がオフにしています。")


def test_the_service_describes_itself_without_a_token(api):
    assert api.get("/service") == {
        "version": version("tefuda"),
        "api_level": settings.API_LEVEL,
        "public_play": True,
    }


@pytest.mark.parametrize("level", ["0", "-1", "2.0", "two", "2, 2"])
def test_a_level_that_is_not_one_is_refused(api, level):
    by_header = api.refused("GET", "/games", headers={"Tefuda-Api-Level": level})
    by_query = api.refused("GET", "/games", api_level=level)
    fields = [problem["errors"][0]["field"] for problem in (by_header, by_query)]
    assert fields == ["Tefuda-Api-Level", "api_level"]


def test_a_level_above_the_servers_counts_as_the_servers(api):
    assert f"api_level={settings.API_LEVEL}" in api.at_level(99).get("/notices", limit=1)["next"]
    assert "api_level" not in api.get("/notices", limit=1)["next"]


def test_browsers_may_send_the_header_and_caches_heed_it(api):
    allowed = api.http.options("/api/v1/games").headers["Access-Control-Allow-Headers"]
    assert "Tefuda-Api-Level" in allowed
    for path in ("/games", "/games/sevens/guide/table.svg", "/nothing"):
        assert "Tefuda-Api-Level" in api.send("GET", path).headers.get_list("Vary")


def test_no_game_or_value_needs_a_level_that_the_server_lacks():
    for game in GAMES.values():
        values = [level for option in game.options for level in option.api_levels.values()]
        assert max([game.api_level, *values]) <= settings.API_LEVEL


def test_a_newer_code_is_given_as_the_nearest_older_one(player, monkeypatch):
    monkeypatch.setattr(problems, "KINDS", {})
    newer = Newer(2, problems.INVALID)
    kind = problems.ProblemKind("switched_off", 403, WHY, WHY, ["by_an_adult"], newer)

    def refuse(*_):
        raise kind(reason="by_an_adult")

    monkeypatch.setattr(listing, "matches_of", refuse)
    told = [
        player.http.get("/api/v1/matches", headers=player.at_level(level).headers)
        for level in (1, 2)
    ]
    assert [(r.status_code, r.json()["code"], r.json()["reason"]) for r in told] == [
        (400, "invalid", None),
        (403, "switched_off", "by_an_adult"),
    ]
    assert {reply.json()["detail"] for reply in told} == {WHY.en}


def test_a_newer_reason_is_given_as_the_nearest_older_one(monkeypatch):
    monkeypatch.setattr(problems, "KINDS", {})
    newer = {"secret": Newer(3, "meeting"), "meeting": Newer(2, "contact")}
    problem = problems.ProblemKind("refused", 422, WHY, WHY, newer_reasons=newer)(reason="secret")
    assert [problem.at_level(n).reason for n in (1, 2, 3)] == ["contact", "meeting", "secret"]


class TestTheReleasedSchema:
    def test_every_operation_keeps_its_route_name_and_parameters(self):
        for path, methods in documents.released().spec["paths"].items():
            for method, then in methods.items():
                now = schema.spec()["paths"][path][method]
                assert now["operationId"] == then["operationId"]
                names = [{each["name"] for each in op["parameters"]} for op in (then, now)]
                assert names[0] <= names[1]

    def test_every_type_keeps_its_name_and_fields(self):
        today = schema.spec()["components"]["schemas"]
        for name, then in documents.released().spec["components"]["schemas"].items():
            assert today[name].get("properties", {}).keys() >= then.get("properties", {}).keys()
            assert set(today[name].get("enum", ())) >= set(then.get("enum", ()))

    def test_a_level_1_reply_that_a_released_client_could_not_read_fails_the_suite(self, api):
        reply = api.send("GET", "/games/sevens")
        spoilt = httpx.Response(200, json=reply.json() | {"id": "poker"}, request=reply.request)
        assert api.http.event_hooks["response"] == [documents.check_released]
        with pytest.raises(ValidationError):
            documents.check_released(spoilt)
