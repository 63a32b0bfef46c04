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
