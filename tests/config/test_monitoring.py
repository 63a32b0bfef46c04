import json
import logging
from threading import Event

import pytest
from prometheus_client.parser import text_string_to_metric_families

from config.base import holds, metrics, redis
from config.base.logs import JsonFormatter
from config.gateway import handler
from games.cpu.registry import PLAYERS
from games.services import access, sweeper
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import eventually
from tests.support.tables import post, stream


@pytest.fixture
def log(caplog, monkeypatch):
    """The lines that production would write."""
    caplog.set_level(logging.INFO, "tefuda")
    monkeypatch.setattr(caplog.handler, "formatter", JsonFormatter())
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


@pytest.fixture
def scrape(api, settings):
    settings.METRICS_TOKEN = "for prometheus"

    def scrape(name, **labels):
        if settings.REDIS_URL:
            metrics._flush("tests")
        text = api.http.get("/metrics", headers={"Authorization": "Bearer for prometheus"}).text
        samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    return scrape


class TestLogs:
    def test_a_line_names_the_route_and_carries_the_requests_id(self, player, log):
        match = player.create()
        response = player.send("GET", f"/matches/{match['id']}")
        line = log()[-1]
        assert (line["message"], line["status"]) == ("GET /api/v1/matches/<uuid:id>", 200)
        assert (line["id"], line["request_id"]) == (match["id"], response.headers["X-Request-ID"])

    @pytest.mark.parametrize(("given", "kept"), [("from-the-proxy", True), ('a "b" c d e', False)])
    def test_a_plain_id_from_a_proxy_is_kept(self, api, given, kept):
        response = api.send("GET", "/games", headers={"X-Request-ID": given})
        assert (response.headers["X-Request-ID"] == given) is kept

    def test_no_line_holds_a_secret_even_after_a_crash(self, api, player, log, monkeypatch):
        def quote_the_view(view, _):
            raise ValueError(view)

        monkeypatch.setitem(PLAYERS["sevens"].levels, "normal", quote_the_view)
        invite = player.create(humans=2, wait=0)["invite_code"]
        api.new_player().post("/matches/join", {"invite_code": invite})
        transfer = player.post("/players/me/transfer-code")["code"]
        match = player.act(player.create(**SEVENS_FIRST, seed="the-seed"), PLAY_6S)
        url = post(player, match, "stream-ticket")["url"]
        with stream(api, url) as messages:
            next(messages)
        text = json.dumps(log())
        assert "ValueError" in text
        ticket = url.split("ticket=")[1][:32]
        for secret in (player.token, invite, transfer, ticket, "the-seed", "'AS'", '"AS'):
            assert secret not in text


class TestMetrics:
    def test_they_are_not_public(self, api, settings):
        assert api.http.get("/metrics", headers={"Authorization": "Bearer"}).status_code == 404
        settings.METRICS_TOKEN = "for prometheus"
        assert api.http.get("/metrics", headers={"Authorization": "Bearer x"}).status_code == 404

    @pytest.mark.parametrize(("shared", "shown"), [({}, True), (None, False)])
    def test_failed_steps_are_zero_only_if_redis_says_so(
        self, api, settings, monkeypatch, shared, shown
    ):
        settings.METRICS_TOKEN, settings.REDIS_URL = "m", "redis://unused"
        monkeypatch.setattr(redis, "attempt", lambda _: shared)
        text = api.http.get("/metrics", headers={"Authorization": "Bearer m"}).text
        assert ("\ntefuda_failed_steps_total 0" in text) is shown

    def test_requests_and_cpu_decisions_are_counted(self, player, scrape):
        def counts():
            return [
                scrape("tefuda_requests_total", route="/api/v1/matches/<uuid:id>/actions"),
                scrape("tefuda_cpu_decision_seconds_bucket", level="normal", le="+Inf"),
            ]

        before = counts()
        player.act(player.create(**SEVENS_FIRST), PLAY_6S)
        assert counts() == [before[0] + 1, before[1] + 3]

    def test_held_connections_and_overdue_matches_are_gauges(self, player, scrape, clock):
        match = player.create(**SEVENS_FIRST, turn_seconds=5)
        with stream(player, match):
            assert scrape("tefuda_held_connections") >= 1
        assert scrape("tefuda_overdue_matches") == 0
        clock.skip(seconds=7)
        assert scrape("tefuda_overdue_matches") == 1


class TestOverload:
    def test_new_matches_are_refused_while_moves_are_behind(self, player, clock, monkeypatch):
        monkeypatch.setattr(sweeper, "MOST_OVERDUE", 1)
        matches = [player.create(**SEVENS_FIRST, turn_seconds=5) for _ in range(2)]
        clock.skip(seconds=7)
        assert player.refused("POST", "/matches", {"game": "sevens"})["code"] == "unavailable"
        player.act(matches[0])
        assert player.create()["status"] == "playing"

    def test_a_database_that_hangs_gives_a_503_and_not_a_hang(self, player, monkeypatch):
        match, thawed, find = player.create(), Event(), access.snapshot
        monkeypatch.setattr(handler, "LONGEST_API_REQUEST", 0.5)
        monkeypatch.setattr(access, "snapshot", lambda *given: thawed.wait(30) and find(*given))
        assert player.refused("GET", f"/matches/{match['id']}", wait=1)["code"] == "unavailable"
        thawed.set()
        eventually(lambda: not holds._held, seconds=10)
