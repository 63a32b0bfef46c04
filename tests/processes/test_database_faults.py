"""A fault of the database is a 503 while it lasts, and is over when it ends."""

from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.client import Client
from tests.support.processes import Web

# More requests than a web process has threads, so that each thread's connection meets the fault.
MANY = range(20)


@pytest.fixture
def web(production, tmp_path):
    with Web(tmp_path, **production) as web:
        yield web
        assert "Traceback" not in web.log


@pytest.fixture
def admin(production):
    with psycopg.connect(production["DATABASE_URL"], autocommit=True) as connection:
        yield connection


def test_a_read_only_spell_is_reported_and_leaves_nothing_behind(web, admin):
    api, alter = Client(web.http), f"ALTER DATABASE {admin.info.dbname}"
    admin.execute(f"{alter} SET default_transaction_read_only = on")
    try:
        admin.execute(
            "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert {api.send("POST", "/players").status_code for _ in MANY} == {503}
        assert web.http.get("/readyz").status_code == 503
    finally:
        admin.execute(f"{alter} RESET default_transaction_read_only")
    assert {api.send("POST", "/players").status_code for _ in MANY} == {201}
    assert web.http.get("/readyz").status_code == 200


def test_a_migration_under_a_running_release_costs_a_retry_at_most(web, admin):
    player = Client(web.http).new_player()
    path = f"/matches/{player.create(wait=0)['id']}"
    for _ in MANY:
        player.get(path)
    admin.execute("ALTER TABLE games_match ALTER COLUMN game TYPE varchar(40)")
    statuses = [player.send("GET", path).status_code for _ in MANY]
    assert set(statuses) == {200, 503}
    assert statuses.count(503) <= 4


def test_of_several_hosts_one_that_answers_is_used(production, tmp_path):
    url = urlsplit(production["DATABASE_URL"])
    user, hosts = url.netloc.rpartition("@")[0], f"/nowhere,{url.hostname}"
    several = f"postgres://{user}@{url.path}?host={hosts}&port={url.port or 5432}"
    with Web(tmp_path, **production | {"DATABASE_URL": several}) as web:
        assert Client(web.http).new_player().id
