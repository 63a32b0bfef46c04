"""Tefuda behind PgBouncer in transaction mode, from its first migration on."""

import os

import psycopg
import pytest

from tests.support.client import Client, move
from tests.support.cluster import PGBOUNCER, Cluster
from tests.support.documents import connect
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import run

pytestmark = pytest.mark.skipif(
    not (PGBOUNCER and os.environ.get("DATABASE_URL")), reason="needs pgbouncer and DATABASE_URL"
)


@pytest.fixture(scope="module")
def cluster():
    with Cluster(["web", "worker"], pooled=True) as cluster:
        yield cluster
        assert "Traceback" not in cluster.logs


@pytest.fixture
def player(cluster):
    with connect(cluster.url("web")) as http:
        yield Client(http).new_player()


def test_a_match_is_played(player):
    assert player.finish(player.create())["status"] == "finished"


def test_every_connection_of_the_pool_has_the_timeouts(cluster):
    # An open transaction keeps its connection, so each of these gets another.
    clients = [psycopg.connect(cluster.pool_url) for _ in range(5)]
    names = ("lock_timeout", "idle_in_transaction_session_timeout")
    shown = {tuple(c.execute(f"SHOW {name}").fetchone()[0] for name in names) for c in clients}
    for client in clients:
        client.close()
    assert shown == {("3s", "10s")}


def test_a_move_gives_up_on_a_lock(cluster, player):
    match = player.create(**SEVENS_FIRST)
    with psycopg.connect(cluster.database_url) as other:
        other.execute("SELECT 1 FROM games_match WHERE id = %s FOR UPDATE", [match["id"]])
        assert player.refused("POST", *move(match, PLAY_6S))["code"] == "unavailable"
    assert "lock timeout" in cluster.processes["web"].log


def test_a_query_is_read_in_chunks(cluster):
    script = (
        "from django.contrib.auth.models import Permission as P;"
        "assert len(list(P.objects.iterator(chunk_size=2))) == P.objects.count() > 10"
    )
    result = run("shell", "--command", script, folder=cluster.folder, **cluster.settings)
    assert result.returncode == 0, result.stderr
