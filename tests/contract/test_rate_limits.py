import itertools
import sys
import time
from types import SimpleNamespace

import pytest
from limits import parse

from community.api import comments, players
from config.base import memory_counters, rate_limits
from config.gateway import handler, pacing
from tests.support.client import at_once

pytestmark = pytest.mark.usefixtures("limited")
COMMENTS = "/games/sevens/comments"


@pytest.fixture
def lower(monkeypatch):
    return lambda limit, rate: monkeypatch.setattr(limit, "rate", parse(rate))


def comment(player, number, **query):
    return player.send("POST", COMMENTS, {"body": f"Game {number} was fun"}, **query)


def test_a_school_class_can_start_behind_one_address(api):
    assert len({api.new_player().id for _ in range(45)}) == 45


def test_a_made_up_forwarded_address_does_not_help(api, lower):
    lower(players.NEW_PLAYERS, "2/hour")
    replies = [
        api.send("POST", "/players", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)
    ]
    assert [reply.status_code for reply in replies] == [201, 201, 429]
    assert 3500 < int(replies[-1].headers["Retry-After"]) <= 3600


def test_one_player_does_not_use_up_anothers(api, player, lower):
    lower(rate_limits.REQUESTS_BY_PLAYER, "1/hour")
    player.get("/players/me")
    assert player.refused("GET", "/players/me")["code"] == "rate_limited"
    api.new_player().get("/players/me")


@pytest.mark.parametrize("short", [comments.COMMENTS[0], rate_limits.REQUESTS_BY_PLAYER])
def test_over_two_limits_the_wait_is_the_longer_one(player, lower, short):
    lower(short, "1/minute")
    lower(comments.NEW_PLAYERS_COMMENTS, "1/10 minutes")
    assert comment(player, 1).status_code == 201
    refused = comment(player, 2, lang="ja")
    assert 500 < int(refused.headers["Retry-After"]) <= 600
    assert "分たってから" in refused.json()["detail"]
    assert "少し" not in refused.json()["detail"]


def test_a_limit_of_another_route_lengthens_no_wait(player, lower):
    lower(rate_limits.REQUESTS_BY_PLAYER, "1/minute")
    lower(comments.COMMENTS[1], "1/hour")
    comment(player, 1)
    refused = player.send("GET", "/players/me")
    assert int(refused.headers["Retry-After"]) <= 60
    assert "a little" in refused.json()["detail"]


def test_counters_in_memory_lose_no_use_among_threads():
    counters, interval = memory_counters.MemoryCounters(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        counts = at_once([lambda: [counters.incr("key", 60) for _ in range(500)]] * 8)
    finally:
        sys.setswitchinterval(interval)
    assert sorted(count for each in counts for count in each) == list(range(1, 4001))


def test_a_counter_in_memory_starts_afresh_when_its_window_ends(monkeypatch):
    counters, began = memory_counters.MemoryCounters(), time.time()

    def uses_at(seconds):
        monkeypatch.setattr(memory_counters, "time", SimpleNamespace(time=lambda: began + seconds))
        return counters.incr("key", 60)

    assert [uses_at(seconds) for seconds in (0, 59, 61, 120, 122)] == [1, 2, 1, 2, 1]


def test_a_request_is_charged_to_its_caller_for_the_cpu_time_that_it_took(api, player, monkeypatch):
    other, readings = api.new_player(), itertools.count()
    monkeypatch.setattr(pacing, "LONGEST_WAIT", 0.05)
    monkeypatch.setattr(handler, "thread_time", lambda: next(readings) * pacing.DEAREST_SECONDS)
    player.get("/players/me")
    assert player.refused("GET", "/players/me")["code"] == "rate_limited"
    other.get("/players/me")
