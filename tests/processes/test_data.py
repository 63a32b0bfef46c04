"""Backups, restores and the move from the embedded database to PostgreSQL."""

import os
import shutil
import subprocess

import pytest

from tests.support.client import Client
from tests.support.cluster import postgres_program
from tests.support.positions import SEVENS_FIRST
from tests.support.processes import Web, run, scratch_database


def everything(player, match):
    """What a player would miss. Only the server's clock may differ."""
    replies = [player.get(path) for path in ("/players/me", "/games", "/games/sevens/comments")]
    return [*replies, player.read(match, after=0) | {"server_time": None}]


def carries_on(web, player, match, before):
    player.http = web.http
    assert everything(player, match) == before
    assert player.finish(match)["status"] == "finished"
    assert player.create()["status"] == "playing"


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    with Web(folder) as web:
        player = Client(web.http).new_player("トランプ名人")
        player.post("/games/sevens/comments", {"body": "たのしい！"})
        match = player.act(player.create(**SEVENS_FIRST))
        assert run("backup", "saved.sqlite3", folder=folder).returncode == 0
        return folder / "saved.sqlite3", player, match, everything(player, match)


def test_an_embedded_backup_made_while_running_restores(backed_up, tmp_path):
    file, *state = backed_up
    (tmp_path / ".tefuda").mkdir()
    shutil.copy(file, tmp_path / ".tefuda/tefuda.sqlite3")
    with Web(tmp_path) as web:
        carries_on(web, *state)


def test_a_backup_never_overwrites(backed_up):
    file = backed_up[0]
    before = file.read_bytes()
    assert "exists" in run("backup", file.name, folder=file.parent).stderr
    assert file.read_bytes() == before


@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="needs DATABASE_URL")
def test_embedded_data_moves_to_postgresql_and_survives_dump_and_restore(backed_up, tmp_path):
    file, *state = backed_up
    server = os.environ["DATABASE_URL"]
    with scratch_database(server) as first, scratch_database(server) as second:
        (tmp_path / "notes.txt").write_text("not a database" * 100)
        for source, said in [("notes.txt", "Can't read"), (file, "Moved"), (file, "has players")]:
            result = run("import_embedded", source, folder=tmp_path, DATABASE_URL=first)
            [line] = (result.stdout + result.stderr).splitlines()
            assert said in line

        dump = subprocess.check_output([postgres_program("pg_dump"), "--format=custom", first])
        restore = [postgres_program("pg_restore"), "--single-transaction", "--dbname", second]
        subprocess.run(restore, input=dump, check=True)
        with Web(tmp_path, DATABASE_URL=second) as web:
            carries_on(web, *state)
