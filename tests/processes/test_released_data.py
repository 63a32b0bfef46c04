"""What a released version stored must open in every later one. Never regenerate these fixtures.

Each folder of tests/fixtures/ has a dump of an embedded database, the replies that it gave to its
players, and records. Add a folder when a format changes.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.verify import verify
from tests.support.client import Client
from tests.support.growth import still_says
from tests.support.processes import Web
from tests.support.tables import play_out

FOLDERS = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*"))


def load(folder, data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "tefuda.sqlite3")) as database:
        database.executescript((folder / "database.sql").read_text("utf-8"))
        # Stop the clocks, or the matches would be abandoned as idle once the fixture is old.
        database.execute("UPDATE games_match SET due_at = NULL")
        database.commit()


def test_there_is_a_fixture_for_the_first_format():
    assert FOLDERS[0].name == "format-1"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_database_opens_and_its_matches_play_on(folder, tmp_path):
    saved = json.loads((folder / "replies.json").read_text("utf-8"))
    load(folder, tmp_path / ".tefuda")
    with Web(tmp_path) as web:
        people = [Client(web.http, player) for player in saved["players"]]
        for path, reply in saved["replies"].items():
            assert still_says(people[0].get(path), reply), path
        playing = people[0].get("/matches", status="playing")["results"]
        assert {match["game"] for match in playing} == {"sevens", "dobon"}
        for match in playing:
            seated = [p for p in people if p.id in [seat["player"] for seat in match["seats"]]]
            assert play_out(match, seated)["status"] == "finished"
            verify(people[0].get(f"/matches/{match['id']}/record"), match["commitment"])


@pytest.mark.parametrize(
    "file",
    [file for folder in FOLDERS for file in folder.glob("record-*.json")],
    ids=lambda f: f.name,
)
def test_a_record_verifies(file):
    assert verify(json.loads(file.read_text("utf-8"))).match.to_move is None


def test_what_was_added_since_format_1_is_there_for_its_matches(tmp_path):
    saved = json.loads((FOLDERS[0] / "replies.json").read_text("utf-8"))
    load(FOLDERS[0], tmp_path / ".tefuda")
    with Web(tmp_path) as web:
        player = Client(web.http, saved["players"][0])
        matches, rows = (
            player.get(path)["results"] for path in ("/matches", "/players/me/matches")
        )
        assert [row["your_turn"] for row in rows] == [bool(m["legal_actions"]) for m in matches]
        assert any(row["your_turn"] for row in rows)
        assert [match["hinted"] for match in matches].count(True) == 1
        finished = [match for match in matches if match["status"] == "finished"]
        assert {match["game"] for match in finished} == {"sevens", "dobon"}
        for match in finished:
            last = player.get(f"/matches/{match['id']}/replay", round=match["round"])["steps"][-1]
            assert match["results"][-1]["table"] == last["table"]
            assert match["ended_at"] > match["created_at"]
