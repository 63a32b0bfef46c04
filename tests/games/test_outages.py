"""No clock runs out while players can't reach the service."""

from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from games.models import Match
from games.services import due, sweeper, uptime
from tests.support import snapshots
from tests.support.positions import PLAY_6S, SEVENS_FIRST


@pytest.fixture
def live(clock):
    """`live(5, web)` lets five seconds pass, with the sweeper and these web processes running."""

    def live(seconds, *webs):
        for _ in range(seconds):
            clock.skip(seconds=1)
            for web in webs:
                web.confirm()
            sweeper.sweep()

    return live


@pytest.fixture
def web(database, clock, worker):
    worker.hold()
    return uptime.Witness()


@pytest.fixture
def match(web, player):
    return player.create(**SEVENS_FIRST, turn_seconds=10)


def timed_out(player, match):
    events = player.read(match, after=match["version"])["events"]
    return "timed_out" in [event["type"] for event in events]


def seconds_left(player, match):
    return (datetime.fromisoformat(player.read(match)["deadline"]) - timezone.now()).total_seconds()


def test_an_idle_server_writes_nothing_and_that_is_no_outage(web, player, live):
    player.create(**SEVENS_FIRST, turn_seconds=3600)
    before = snapshots.contents()
    live(10, web)
    assert snapshots.contents() == before
    match = player.create(**SEVENS_FIRST, turn_seconds=5)
    live(6, web)
    assert timed_out(player, match)


def test_with_no_web_process_a_clock_waits_and_then_leaves_time_to_return(web, player, match, live):
    live(7, web)
    live(20)
    restarted = uptime.Witness()
    live(1, restarted)
    assert not timed_out(player, match)
    assert 20 < seconds_left(player, match) < 30
    live(30, restarted)
    assert timed_out(player, match)


def test_the_very_first_outage_is_noticed_too(web, player, live):
    web.arrive()
    match = player.create(**SEVENS_FIRST, turn_seconds=40)
    live(45)
    assert not timed_out(player, match)


def test_one_web_process_that_stays_up_is_enough(web, player, match, live):
    live(5, web)
    live(6, web, uptime.Witness())
    assert timed_out(player, match)


def test_a_spell_in_which_the_database_took_no_writes_is_an_outage(web, player, match, live, clock):
    def read_only(execute, sql, *rest):
        if not sql.startswith("SELECT"):
            raise OperationalError
        return execute(sql, *rest)

    live(1, web)
    for _ in range(12):
        clock.skip(seconds=1)
        with connection.execute_wrapper(read_only), pytest.raises(OperationalError):
            web.confirm()
    sweeper.sweep()  # The sweeper may be the first to get through.
    live(5, web)
    assert not timed_out(player, match)


def test_a_turn_that_a_cpu_hands_over_during_an_outage_waits_too(web, player, match, live):
    live(1, web)
    moved = player.act(match, PLAY_6S, wait=0)
    live(25)
    assert player.read(moved)["legal_actions"]
    assert not timed_out(player, moved)


def test_a_long_turn_keeps_its_deadline(web, player, live, clock):
    matches = [player.create(**SEVENS_FIRST, turn_seconds=seconds) for seconds in (10, 3600)]
    live(1, web)
    clock.skip(minutes=5)
    live(1, web)
    kept = [player.read(match)["deadline"] == match["deadline"] for match in matches]
    assert kept == [False, True]


def test_an_outage_that_ends_while_a_timeout_is_being_made_stops_it(
    web, player, match, live, clock, monkeypatch
):
    def after_the_outage(*given):
        web.confirm()
        return has_run_out(*given)

    has_run_out = uptime.has_run_out
    monkeypatch.setattr(uptime, "has_run_out", after_the_outage)
    live(1, web)
    clock.skip(minutes=1)
    due.advance(UUID(match["id"]))
    assert Match.objects.get().deadline > timezone.now() + timedelta(seconds=20)
    assert not timed_out(player, match)
