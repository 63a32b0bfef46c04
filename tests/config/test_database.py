"""Which of PostgreSQL's errors are outages, and which are bugs."""

import pytest
from django.db import Error, connection, transaction

from config.base import database
from games.models import Match
from games.services import cpu_turns, due
from tests.support.client import move
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import eventually

pytestmark = pytest.mark.usefixtures("postgresql")


def stall(*_, **__):
    """Stay in a transaction until PostgreSQL ends it, and then go on."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 1")
        eventually(database._closed_by_server)
        cursor.execute("SELECT 1")


def test_a_request_that_stalls_in_its_transaction_gets_a_503(player, monkeypatch):
    match = player.create(**SEVENS_FIRST)
    with monkeypatch.context() as patch:
        patch.setattr("games.services.changes.Change.save", stall)
        assert player.refused("POST", *move(match, PLAY_6S))["code"] == "unavailable"
    assert player.act(match, PLAY_6S)["version"] > match["version"]


def test_a_step_that_stalls_in_its_transaction_is_not_the_matchs_failure(
    player, worker, monkeypatch, caplog
):
    worker.hold()
    player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0)
    monkeypatch.setattr(cpu_turns, "play_run", stall)
    database.in_background(lambda: due.advance(Match.objects.get().id))
    assert Match.objects.get().failures == 0
    assert "The database is unavailable" in caplog.text


def test_unsupported_sql_is_a_bug():
    with pytest.raises(Error) as failure, connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM games_match FOR UPDATE")
    assert not database.is_outage(failure.value)
