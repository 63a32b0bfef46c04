"""A hint's request is held while a worker computes it, and is answered even if none does."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from community.models import Token
from config.base import holds, queue
from games.models import Hint
from games.services import advising, hints
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import eventually


@pytest.fixture
def match(player, worker, settings):
    """It is the player's turn, in a deployment whose workers have stopped."""
    match = player.create(**SEVENS_FIRST)
    settings.PRODUCTION = True
    worker.hold()
    return match


@contextmanager
def asking(player, match, worker):
    """Yields the reply's future, and a function that runs the task which the request queued."""
    with ThreadPoolExecutor() as threads:
        reply = threads.submit(player.send, "GET", f"/matches/{match['id']}/hint")
        task, arguments = eventually(lambda: worker.held and worker.held.pop())
        yield reply, lambda: worker.run(task, *arguments)


def counts_against(player, match):
    assert Hint.objects.exists() == player.read(match)["hinted"]
    return Hint.objects.exists()


def test_a_worker_answers_it_and_a_repeated_task_does_nothing(player, match, worker, monkeypatch):
    with asking(player, match, worker) as (reply, run_task):
        assert not counts_against(player, match)
        run_task()
    response = reply.result()
    assert (response.status_code, response.headers["Content-Type"]) == (200, "application/json")
    assert "Retry-After" not in response.headers
    assert counts_against(player, match)
    thoughts = []
    monkeypatch.setattr(advising, "advise", lambda *given, **how: thoughts.append(given))
    run_task()
    assert player.get(f"/matches/{match['id']}/hint") == response.json()
    assert (thoughts, worker.held) == ([], [])


def test_it_is_answered_when_the_broker_is_down(player, match, monkeypatch):
    monkeypatch.setattr(queue, "enqueue", lambda *task, **options: False)
    monkeypatch.setattr(hints, "WORKER_SECONDS", 60)
    assert player.get(f"/matches/{match['id']}/hint")["advice"]


def test_it_is_answered_when_no_worker_takes_the_task(player, match, worker, clock):
    with asking(player, match, worker) as (reply, _):
        clock.skip(seconds=hints.WORKER_SECONDS + 1)
    assert reply.result().json()["advice"]


def test_a_hint_that_comes_too_late_is_a_503_and_does_not_count(
    player, match, worker, clock, monkeypatch
):
    monkeypatch.setattr(hints, "WAIT_SECONDS", 0.05)
    with asking(player, match, worker) as (reply, run_task):
        response = reply.result()
    assert (response.json()["code"], response.headers["Retry-After"]) == ("unavailable", "1")
    clock.skip(seconds=10)
    run_task()
    assert not counts_against(player, match)


def test_a_hint_whose_thinking_outlasts_the_wait_does_not_count(
    player, match, worker, clock, monkeypatch
):
    advise = advising.advise

    def slowly(*given, **options):
        clock.skip(seconds=11)
        return advise(*given, **options)

    monkeypatch.setattr(advising, "advise", slowly)
    with monkeypatch.context() as briefly:
        briefly.setattr(hints, "WAIT_SECONDS", 0.05)
        with asking(player, match, worker) as (reply, run_task):
            assert reply.result().status_code == 503
    run_task()
    assert not counts_against(player, match)


@pytest.mark.parametrize("code", ["not_your_turn", "match_not_playing"])
def test_a_player_who_goes_on_while_it_is_computed_has_taken_no_hint(
    player, match, worker, monkeypatch, code
):
    def advise(*given, **how):
        if code == "not_your_turn":
            player.act(match, PLAY_6S, wait=0)
        else:
            player.post(f"/matches/{match['id']}/leave")
        return []

    monkeypatch.setattr(advising, "advise", advise)
    with asking(player, match, worker) as (reply, run_task):
        run_task()
    response = reply.result()
    assert (response.status_code, response.json()["code"]) == (409, code)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert not counts_against(player, match)


def test_a_device_that_is_signed_out_meanwhile_gets_no_hint(player, match, worker):
    with asking(player, match, worker) as (reply, run_task):
        Token.objects.all().delete()
        run_task()
    assert reply.result().json()["code"] == "unavailable"


def test_a_request_that_cannot_be_held_asks_for_nothing(player, match, worker, monkeypatch):
    monkeypatch.setattr(holds, "MOST_HELD", 0)
    path = f"/matches/{match['id']}/hint"
    assert player.refused("GET", path)["code"] == "rate_limited"
    assert player.send("HEAD", path).status_code == 200
    assert worker.held == []
