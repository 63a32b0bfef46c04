from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.db import OperationalError

from config.base import holds, wakeups
from games.api import following, replying
from tests.support.client import move
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import eventually


@pytest.fixture
def match(player, monkeypatch):
    # So that a lost wake-up fails the test, and is not covered up by a later reading.
    monkeypatch.setattr(following.Follower, "behind", lambda holds: [])
    return player.create(**SEVENS_FIRST)


@pytest.fixture
def background():
    with ThreadPoolExecutor(holds.MOST_HELD) as threads:
        yield threads.submit


def sleepers():
    return sum(map(len, list(wakeups.hub._listeners.values())))


def test_without_after_there_are_no_events(player, match):
    assert player.read(match)["events"] == []


def test_after_gives_exactly_the_later_events(player, match):
    for after in range(match["version"] + 2):
        assert player.read(match, after=after)["events"] == match["events"][after:]


def test_a_long_poll_ends_with_the_next_event(player, match, worker, background):
    worker.hold()
    poll = background(player.read, match, after=match["version"], wait=30)
    eventually(lambda: sleepers() == 1)
    moved = player.act(match, PLAY_6S, wait=0)
    assert poll.result(20)["events"] == moved["events"]


def test_a_long_poll_on_an_ended_match_waits_for_a_rematch(player, match, background):
    ended = player.post(f"/matches/{match['id']}/leave")
    poll = background(player.read, match, after=ended["version"], wait=30)
    eventually(lambda: sleepers() == 1, seconds=10)
    player.post(f"/matches/{match['id']}/rematch")
    assert poll.result(20)["events"][0]["type"] == "rematch_offered"


def test_a_wait_that_runs_out_is_a_200(player, match):
    reply = player.read(match, after=match["version"], wait=0.05)
    assert (reply["version"], reply["events"]) == (match["version"], [])


def test_an_action_is_held_until_the_callers_next_decision(player, match, worker, background):
    worker.hold()
    held = background(player.act, match, PLAY_6S, wait=30)
    eventually(lambda: sleepers() == 1)
    worker.release()
    reply = held.result(20)
    assert [event["seat"] for event in reply["events"]] == [0, 1, 2, 3]
    assert reply["legal_actions"]


def test_a_change_between_the_reading_and_the_waiting_is_not_slept_through(
    player, match, worker, monkeypatch, background
):
    hold = following.UntilOwnDecision

    def after_the_cpus_have_moved(*fields):
        worker.finish()
        return hold(*fields)

    monkeypatch.setattr(replying, "UntilOwnDecision", after_the_cpus_have_moved)
    assert background(player.act, match, PLAY_6S, wait=30).result(20)["legal_actions"]


def test_a_lost_wake_up_is_made_good_by_reading_again(player, monkeypatch, background):
    match = player.create(**SEVENS_FIRST)
    monkeypatch.setattr(wakeups, "publish", lambda topics, news: None)
    poll = background(player.read, match, after=match["version"], wait=30)
    eventually(sleepers)
    player.act(match, PLAY_6S, wait=0)
    assert poll.result(20)["events"]


def test_if_reading_again_fails_the_committed_move_is_still_told(
    player, match, worker, monkeypatch
):
    def fail(*_):
        raise OperationalError

    worker.hold()
    monkeypatch.setattr(following, "_read_matches", fail)
    assert player.act(match, PLAY_6S, wait=0.05)["events"][0]["card"] == "6S"


def test_the_21st_held_request_is_refused_before_it_acts(api, player, match, background):
    polls = [
        background(player.read, match, after=match["version"], wait=30)
        for _ in range(holds.MOST_HELD)
    ]
    eventually(lambda: sleepers() == holds.MOST_HELD)
    response = player.send("POST", *move(match, PLAY_6S), wait=5)
    assert (response.json()["code"], response.headers["Retry-After"]) == (
        "too_many_connections",
        "1",
    )
    assert player.read(match)["version"] == match["version"]
    assert api.new_player().create()["legal_actions"]

    player.act(match, PLAY_6S, wait=0)
    assert all(poll.result(20)["events"] for poll in polls)
    eventually(lambda: not holds._held)


def test_a_client_that_hangs_up_frees_its_place(player, match):
    url = f"/api/v1/matches/{match['id']}?after={match['version']}&wait=30"
    with pytest.raises(httpx.ReadTimeout):
        player.http.get(url, headers=player.headers, timeout=0.3)
    eventually(lambda: not holds._held and not sleepers(), seconds=10)
