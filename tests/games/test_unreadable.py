"""A match that this release can't read is reported and left, whatever comes across it."""

import pytest

from games.models import Match, Step
from games.services import due, seating, sweeper
from tests.console import staff
from tests.support.client import move
from tests.support.positions import PLAY_6S, SEVENS_FIRST

FROM_THE_FUTURE = {
    "game": lambda row: {"game": "poker"},
    "rules version": lambda row: {"rules_version": 99},
    "level": lambda row: {"api_level": 99},
    "option": lambda row: {"rules": row.rules | {"wild_twos": True}},
    "value": lambda row: {"rules": row.rules | {"joker": "two"}},
    "format": lambda row: {"state": row.state | {"format": 99}},
    "state": lambda row: {"state": row.state | {"state": {"hands": "7D 6S"}}},
}


@pytest.fixture(params=FROM_THE_FUTURE.values(), ids=list(FROM_THE_FUTURE))
def match(request, player, worker):
    """A CPU is to move in it."""
    worker.hold()
    match = player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0)
    Match.objects.update(**request.param(Match.objects.get()))
    before = stored(match)
    yield match
    assert stored(match) == before


def stored(match):
    rows = Match.objects.filter(id=match["id"]), Step.objects.filter(match_id=match["id"])
    return [list(each.values()) for each in rows]


def test_neither_a_worker_nor_the_sweeper_gives_up_on_it(match, worker, clock, caplog):
    worker.release()
    for _ in range(due.MOST_FAILURES + 1):
        clock.skip(days=31)
        assert (sweeper.sweep(), sweeper.sweep()) == (1, 0)
    assert (sweeper.set_aside().count(), sweeper.overdue().count()) == (1, 0)
    assert [match["id"] in record.getMessage() for record in caplog.records] == [True]
    assert "6S" not in caplog.text


def test_its_player_is_told_that_it_is_kept_and_can_play_others(match, player):
    path = f"/matches/{match['id']}"
    for request in [("GET", path), ("POST", f"{path}/leave"), ("POST", *move(match, PLAY_6S))]:
        response = player.send(*request, lang="ja")
        assert (response.status_code, response.headers["Retry-After"]) == (503, "60")
        assert "残っている" in response.json()["detail"]
    other = player.create(wait=0)
    assert [each["id"] for each in player.get("/matches")["results"]] == [other["id"]]
    assert player.get("/players/me/matches")["results"][0]["id"] == other["id"]


def test_its_player_can_be_deleted(match, player):
    assert player.send("DELETE", "/players/me").status_code == 204


def test_another_match_makes_room_in_its_place(match, player, limited, monkeypatch):
    monkeypatch.setattr(seating, "MOST_UNFINISHED", 2)
    older = player.create(wait=0)
    player.create(wait=0)
    assert player.read(older)["status"] == "abandoned"


def test_the_console_says_so(match):
    moderator = staff.signed_in("moderator")
    assert match["id"][:8] in moderator.get("/admin/games/match/").text
    assert "kept as it is" in moderator.get(f"/admin/games/match/{match['id']}/change/").text
