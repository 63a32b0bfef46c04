import re
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.db import OperationalError

from config.gateway import handler
from config.openapi import document
from games.services import listing
from tests.support import schema

ORIGIN = {"Origin": "https://cards.example"}


def fail_with(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(listing, "matches_of", fail)


class TestErrors:
    @pytest.mark.parametrize("path", ["/nothing", "/games/", ""])
    def test_an_unknown_route_is_a_problem(self, api, path):
        assert api.refused("GET", path)["code"] == "not_found"

    def test_a_wrong_method_names_the_right_ones(self, api):
        response = api.send("PUT", "/games")
        assert response.json()["code"] == "method_not_allowed"
        assert "GET" in response.headers["Allow"]

    def test_a_crash_is_logged_and_tells_the_client_nothing(self, player, monkeypatch, caplog):
        fail_with(monkeypatch, RuntimeError("inner workings"))
        response = player.send("GET", "/matches")
        assert response.json()["code"] == "server_error"
        assert "inner workings" not in response.text
        assert "RuntimeError" in caplog.text

    def test_a_missing_database_is_a_503(self, player, monkeypatch):
        fail_with(monkeypatch, OperationalError())
        response = player.send("GET", "/matches")
        assert (response.status_code, response.headers["Retry-After"]) == (503, "1")

    def test_past_its_capacity_the_server_sheds_load(self, api, monkeypatch):
        monkeypatch.setattr(handler, "LONGEST_QUEUE", 0)
        assert api.refused("GET", "/games")["code"] == "unavailable"

    def test_an_unknown_host_is_refused_except_by_the_probes(self, api):
        host = {"Host": "elsewhere.example"}
        assert api.refused("GET", "/games", headers=host)["errors"][0]["field"] == "Host"
        for probe in ("/healthz", "/readyz"):
            assert api.http.get(probe, headers=host).json() == {"status": "ok"}

    def test_the_type_leads_to_a_description(self, api):
        problem = api.refused("GET", "/players/me")
        assert api.http.get(problem["type"]).json()["title"] == problem["title"]


@pytest.mark.parametrize(
    ("header", "query", "language"),
    [
        ("", {}, "en"),
        ("ja-JP", {}, "ja"),
        ("fr, ja;q=0.8, en;q=0.5", {}, "ja"),
        ("ja;q=0.2, en-GB", {}, "en"),
        ("ja;q=0", {}, "en"),
        ("fr", {}, "en"),
        ("ja", {"lang": "en"}, "en"),
        ("ja", {"lang": "fr"}, "ja"),
    ],
)
def test_the_language_of_replies_and_errors(api, header, query, language):
    for path, field in [("/games/sevens", "name"), ("/nothing", "detail")]:
        response = api.send("GET", path, headers={"Accept-Language": header}, **query)
        assert response.headers["Content-Language"] == language
        assert response.json()[field].isascii() == (language == "en")


class TestCors:
    def test_any_origin_may_read_replies_and_errors(self, api):
        for response in [
            api.send("GET", "/games", headers=ORIGIN),
            api.send("GET", "/players/me", headers=ORIGIN),
            api.send("POST", "/players", headers=ORIGIN, content=b" " * 70_000),
        ]:
            assert response.headers["Access-Control-Allow-Origin"] == "*"
            assert "Retry-After" in response.headers["Access-Control-Expose-Headers"]
            assert "Set-Cookie" not in response.headers

    def test_a_preflight_needs_no_token(self, api):
        response = api.http.options("/api/v1/matches", headers=ORIGIN)
        assert response.status_code == 204
        assert "Idempotency-Key" in response.headers["Access-Control-Allow-Headers"]

    def test_the_operator_may_narrow_it(self, api, settings):
        settings.CORS_ORIGINS = [ORIGIN["Origin"]]
        ours = api.send("GET", "/games", headers=ORIGIN).headers
        theirs = api.send("GET", "/games", headers={"Origin": "https://other.example"}).headers
        assert ours["Access-Control-Allow-Origin"] == ORIGIN["Origin"]
        assert "Origin" in ours.get_list("Vary")
        assert "Access-Control-Allow-Origin" not in theirs

    def test_the_console_has_none(self, api):
        assert "Access-Control-Allow-Origin" not in api.http.get("/admin/", headers=ORIGIN).headers


def test_slow_bodies_hold_no_thread(api):
    url = api.http.base_url
    with ExitStack() as stack:
        for _ in range(handler.THREADS * 2):
            raw = stack.enter_context(socket.create_connection((url.host, url.port)))
            raw.sendall(b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 10\r\n\r\n{")
        assert api.http.get("/api/v1/games", timeout=10).is_success


class TestDocuments:
    def test_the_committed_schema_is_the_served_one(self, api):
        committed = (Path(__file__).parents[2] / "docs/openapi.json").read_text("utf-8")
        in_step = api.http.get("/api/v1/openapi.json").text == document() == committed
        assert in_step, "run `make schema`"

    def test_replies_stay_open_for_new_fields(self):
        assert '"additionalProperties": false' not in document()

    def test_every_operation_is_described_and_its_examples_are_valid(self):
        for method, path in schema.operations():
            operation = schema.spec()["paths"][path][method.lower()]
            assert operation["summary"], path
            assert operation["description"], path
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                for example in body["examples"].values():
                    schema.check(example.get("value", {}), body["schema"]["$ref"].split("/")[-1])

    def test_the_home_page_leads_to_swagger_ui_from_local_files(self, api):
        page = api.http.get("/", follow_redirects=True)
        assert page.url.path == "/api/docs"
        files = re.findall(r'(?:src|href)="([^"]+)"', page.text)
        assert len(files) >= 3
        assert all(file.startswith("/static/") and api.http.get(file).is_success for file in files)

    def test_the_walk_through_explains_every_error_code(self):
        page = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
        codes = schema.spec()["components"]["schemas"]["ProblemCode"]["enum"]
        assert [code for code in codes if f"`{code}`" not in page] == []
