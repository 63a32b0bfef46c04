"""One database under today's release, a later one, today's again, and the later one again."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.models import Match
from tests.later_release import LATER_LEVEL
from tests.later_release.serving import LATER, TODAY, serving
from tests.support.client import Client
from tests.support.processes import eventually, run

RELEASED_RECORD = Path(__file__).parents[1] / "fixtures/format-1/record-dobon.json"
METRICS = {"TEFUDA_METRICS_TOKEN": "metrics"}


def same_player(api, player):
    return Client(api.http, vars(player), level=LATER_LEVEL, document=api.document)


def sql(folder, statement):
    with closing(sqlite3.connect(folder / ".tefuda/tefuda.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def verify(record, folder, release):
    (folder / "r.json").write_text(json.dumps(record))
    return run("verify", "r.json", folder=folder, DJANGO_SETTINGS_MODULE=release)


@pytest.mark.slow
def test_a_match_plays_on_under_its_own_rules_after_an_upgrade(tmp_path):
    with serving(TODAY, tmp_path) as (_, api):
        player = api.new_player()
        expected = player.finish(player.create("dobon", seed="upgrade"))
        match = player.act(player.create("dobon", seed="upgrade"))
    with serving(LATER, tmp_path) as (_, api):
        player = same_player(api, player)
        old = player.finish(player.read(match))
        new = player.finish(player.create("dobon", seed="upgrade"))
        records = [player.get(f"/matches/{each['id']}/record") for each in (old, new)]
    assert (old["rules"]["dealing"], old["preset"]) == ("top", "basic")
    assert old["results"] == expected["results"] != new["results"]
    assert [record["rules_version"] for record in records] == [1, 2]
    for record in [*records, json.loads(RELEASED_RECORD.read_text())]:
        assert verify(record, tmp_path, LATER).returncode == 0
    assert verify(records[1] | {"rules_version": 1}, tmp_path, LATER).returncode == 1
    assert "upgrade Tefuda" in verify(records[1], tmp_path, TODAY).stderr


@pytest.mark.slow
def test_a_rollback_leaves_what_it_cannot_read_and_an_upgrade_carries_on(tmp_path):
    with serving(LATER, tmp_path) as (_, api):
        player = api.at_level(LATER_LEVEL).new_player()
        matches = [player.create(game, turn_seconds=600) for game in ("duel", "sevens", "dobon")]
    # Every clock ran out while the server was down.
    sql(tmp_path, "UPDATE games_match SET due_at = '2020-01-01', deadline = '2020-01-01'")
    before = [sql(tmp_path, f"SELECT * FROM games_{table}") for table in ("match", "step")]

    with serving(TODAY, tmp_path, **METRICS) as (web, api):
        player, asking = same_player(api, player), {"Authorization": "Bearer metrics"}
        eventually(lambda: "unreadable_matches 3" in web.http.get("/metrics", headers=asking).text)
        assert "overdue_matches 0" in web.http.get("/metrics", headers=asking).text
        for match in matches:
            assert player.refused("GET", f"/matches/{match['id']}")["code"] == "unavailable"
            assert web.log.count(f"can't read match {match['id']}") == 1
        assert player.get("/matches")["results"] == []
    assert [sql(tmp_path, f"SELECT * FROM games_{table}") for table in ("match", "step")] == before

    # The upgrade takes long enough to count as an outage.
    sql(tmp_path, "UPDATE games_uptime SET confirmed_at = '2020-01-01'")
    with serving(LATER, tmp_path) as (_, api):
        player = same_player(api, player)
        for match in matches:
            # The turn that ran out meanwhile starts afresh, and is still the player's to take.
            eventually(lambda match=match: player.read(match)["deadline"] > match["deadline"])
            assert player.read(match)["version"] == match["version"]
            assert player.act(match)["version"] > match["version"]


@pytest.fixture
def later_dobon(database, player):
    """Makes a match look as if a release with the option `dealing` had stored it."""

    def stored_with(value):
        match = player.create("dobon", rounds=1)
        row = Match.objects.get(id=match["id"])
        row.rules["dealing"] = row.state["state"]["rules"]["dealing"] = value
        row.options_at_default += ["dealing"] * (value == "top")
        row.save()
        return match

    return stored_with


def test_an_unknown_option_stops_a_match_only_if_it_was_changed(player, later_dobon):
    assert player.finish(player.read(later_dobon("top")))["status"] == "finished"
    changed = later_dobon("bottom")
    assert player.refused("GET", f"/matches/{changed['id']}")["code"] == "unavailable"


@pytest.mark.parametrize("path", ["/matches", "/players/me/matches"])
def test_unreadable_matches_leave_no_gap_in_a_page(player, later_dobon, path):
    made = [later_dobon(value)["id"] for value in ("top", "top", "bottom", "bottom", "bottom")]
    first = player.get(path, limit=1)
    second = player.get(first["next"])
    assert [row["id"] for row in first["results"] + second["results"]] == [made[1], made[0]]
    assert second["next"] is None
