"""The database says what is due, so no fault in the queue or a CPU stops a match."""

import subprocess
from pathlib import Path

import pytest
from django.db import connection

from config.base import queue
from config.base.models import IdempotencyKey
from games.cpu.registry import PLAYERS
from games.models import Match
from games.services import cpu_turns, due, purging, sweeper
from games.services.changes import Outdated
from tests.support.positions import DOBON_REACH, PLAY_6S, PLAY_QUEENS, SEVENS_FIRST


@pytest.fixture
def cpus_turn(player, worker):
    """A match whose CPU task has not been run."""
    worker.hold()
    return player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0)


def since(player, match):
    return player.read(match, after=match["version"])["events"]


def broken(*_):
    raise RuntimeError("broken on purpose")


def test_a_lost_task_is_swept_up_after_a_grace(player, clock, cpus_turn):
    clock.skip(seconds=-1)
    assert sweeper.sweep() == 0
    clock.skip(seconds=4)
    assert sweeper.sweep() == 1
    assert [event["seat"] for event in since(player, cpus_turn)] == [1, 2, 3]


def test_a_task_that_could_not_be_queued_is_swept_up_at_once(player, monkeypatch):
    monkeypatch.setattr(queue, "enqueue", lambda *_: False)
    moved = player.act(player.create(**SEVENS_FIRST), PLAY_6S, wait=0)
    assert sweeper.sweep() == 1
    assert player.read(moved)["legal_actions"]


def test_a_task_that_comes_twice_moves_once(player, cpus_turn, worker):
    worker.held *= 2
    worker.release()
    assert [event["seat"] for event in since(player, cpus_turn)] == [1, 2, 3]


def test_a_late_cpu_answer_is_dropped(player, cpus_turn):
    read_before = Match.objects.get()
    player.post(f"/matches/{cpus_turn['id']}/leave")
    with pytest.raises(Outdated):
        cpu_turns.play_run(read_before)
    assert [e["type"] for e in since(player, cpus_turn)] == ["seat_left", "match_abandoned"]


def test_a_match_held_by_a_dead_sweeper_is_taken_over(player, clock, cpus_turn, monkeypatch):
    clock.skip(seconds=3)
    with monkeypatch.context() as dying:
        dying.setattr(due, "advance", lambda match_id: None)
        assert sweeper.sweep() == 1
    clock.skip(seconds=-0.5)
    assert sweeper.sweep() == 0
    clock.skip(seconds=4)
    assert sweeper.sweep() == 1
    assert player.read(cpus_turn)["legal_actions"]


@pytest.mark.parametrize("cpu", [broken, lambda *_: {"type": "play", "card": "7D"}])
def test_a_failing_cpu_falls_back_to_easy(player, cpus_turn, worker, monkeypatch, caplog, cpu):
    monkeypatch.setitem(PLAYERS["sevens"].levels, "normal", cpu)
    worker.release()
    assert player.read(cpus_turn)["legal_actions"]
    assert "easy stands in" in caplog.text


def test_a_failing_step_backs_off_and_the_fifth_abandons_loudly(
    player, clock, cpus_turn, monkeypatch, caplog
):
    monkeypatch.setattr(cpu_turns, "decide", broken)
    waits = []
    for _ in range(due.MOST_FAILURES):
        clock.skip(minutes=1)
        now = clock.now(Match.objects.get().due_at.tzinfo)
        sweeper.sweep()
        if due_at := Match.objects.get().due_at:
            waits.append((due_at - now).total_seconds())
    assert len(waits) == 4
    assert all(wait >= least for wait, least in zip(waits, [1, 2, 4, 8], strict=True))
    assert since(player, cpus_turn)[-1]["reason"] == "error"
    assert "CRITICAL" in [record.levelname for record in caplog.records]


@pytest.mark.parametrize(("settings", "days"), [(SEVENS_FIRST, 30), ({"humans": 2}, 1)])
def test_an_idle_match_is_abandoned(player, clock, settings, days):
    match = player.create(**settings, wait=0)
    clock.skip(days=days, minutes=-1)
    assert sweeper.sweep() == 0
    clock.skip(minutes=2)
    sweeper.sweep()
    assert [(e["type"], e["reason"]) for e in since(player, match)] == [("match_abandoned", "idle")]
    assert Match.objects.get().due_at is None


def test_a_reach_that_runs_out_costs_a_card(player, clock):
    asked = player.act(player.create(**DOBON_REACH), PLAY_QUEENS)
    assert asked["table"]["phase"] == "reach"
    assert asked["deadline"]
    clock.skip(seconds=6)
    sweeper.sweep()
    lapse = since(player, asked)[0]
    assert (lapse["type"], lapse["reason"]) == ("cards_drawn", "missed_reach")


def test_reach_seconds_0_leaves_the_timing_to_the_client(player, clock):
    asked = player.act(player.create(**DOBON_REACH, reach_seconds=0), PLAY_QUEENS)
    clock.skip(hours=1)
    assert (asked["deadline"], sweeper.sweep()) == (None, 0)
    assert player.act(asked, {"type": "reach"})["events"][0]["type"] == "reach_declared"


def test_expired_idempotency_keys_are_purged(player, clock):
    player.post("/matches", SEVENS_FIRST, headers={"Idempotency-Key": "k"})
    purging.purge()
    assert IdempotencyKey.objects.count() == 1
    clock.skip(hours=25)
    purging.purge()
    assert IdempotencyKey.objects.count() == 0


def test_a_deleted_name_leaves_the_embedded_files(api):
    if connection.vendor != "sqlite":
        pytest.skip("about SQLite's files")
    api.new_player("Zebrafish").delete("/players/me")
    purging.purge()
    files = Path(connection.settings_dict["NAME"]).parent.glob("test.sqlite3*")
    # Another process reads them: closing a file here would drop SQLite's locks on it.
    assert subprocess.run(["grep", "-q", "Zebrafish", *files]).returncode == 1


def test_ended_matches_stay_unless_the_operator_sets_an_age(player, clock, settings):
    ended = player.post(f"/matches/{player.create()['id']}/leave")
    rematch = player.post(f"/matches/{ended['id']}/rematch", wait=10)
    clock.skip(days=8)
    for days, left in [(None, 2), (9, 2), (7, 1)]:
        settings.KEEP_MATCHES_DAYS = days
        purging.purge()
        assert Match.objects.count() == left
    assert player.read(rematch)["status"] == "playing"
