"""A client's next long poll skips the view, and must behave as if it hadn't."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from limits import parse

from community.models import Player, Token
from community.services import tokens, transfers
from config.base import rate_limits
from games.api import following, replying
from tests.contract.test_waiting import sleepers
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import eventually
from tests.support.tables import post, seat_people, types

BRIEFLY = 0.02


@pytest.fixture
def table(api, monkeypatch):
    # So that a missed change fails the test, and is not covered up by the gateway's poll.
    monkeypatch.setattr(following.Follower, "behind", lambda holds: [])
    return seat_people(api, 4, **SEVENS_FIRST)


@pytest.fixture
def views(monkeypatch):
    """The `after` of each poll that reaches the view."""
    seen, reply = [], replying.Reader.reply_at_next_event

    def noting(reader, found, after, wait):
        seen.append(after)
        return reply(reader, found, after, wait)

    monkeypatch.setattr(replying.Reader, "reply_at_next_event", noting)
    return seen


def poll(player, match, wait=BRIEFLY, **options):
    path = f"/matches/{match['id']}"
    return player.send("GET", path, after=match["version"], wait=wait, **options)


def poll_during(player, match, change):
    with ThreadPoolExecutor(1) as thread:
        held = thread.submit(poll, player, match, 30)
        eventually(sleepers)
        change()
        return held.result(20)


def test_it_gets_the_reply_that_the_view_would_give(table, views):
    match, (first, second, *_) = table
    by_view, renewed = poll(second, match, lang="ja"), poll(second, match, lang="ja")
    assert views == [match["version"]]
    assert renewed.json() | {"server_time": 0} == by_view.json() | {"server_time": 0}
    assert renewed.json()["server_time"] > by_view.json()["server_time"]
    unique = {"date": "", "x-request-id": ""}
    assert dict(renewed.headers) | unique == dict(by_view.headers) | unique
    assert poll(first, match, lang="ja").json()["you"] == 0


def test_it_is_told_at_once_of_a_change_between_two_polls(table, views):
    match, (first, second, third, _) = table
    match = poll_during(third, match, lambda: first.act(match, PLAY_6S, wait=0)).json()
    moved = second.act(second.read(match), wait=0)
    views.clear()
    assert poll(third, match, wait=30).json()["events"] == moved["events"]
    assert views == []


def test_it_shows_no_hand_to_a_player_who_has_left(table):
    match, (_, second, *_) = table
    poll(second, match)
    post(second, match, "leave")
    left = poll(second, match).json()
    assert (types(left), left["you"], left["table"]["hand"]) == (["seat_left"], None, None)


def test_it_is_refused_once_its_token_is_signed_out(table):
    match, (first, second, *_) = table
    poll(second, match)
    Token.objects.filter(player=second.id).delete()
    first.act(match, PLAY_6S, wait=0)
    assert poll(second, match).json()["code"] == "not_authenticated"


def test_a_move_from_just_before_a_sign_out_is_not_told_afterwards(table, monkeypatch):
    monkeypatch.setattr(following, "FRESH_SECONDS", 60)
    match, (first, second, *_) = table
    poll(second, match)
    first.act(match, PLAY_6S, wait=0)
    other_device = tokens.find(tokens.issue(Player.objects.get(id=second.id)))
    transfers.sign_out_others(other_device)
    assert poll(second, match).json()["code"] == "not_authenticated"


def test_it_counts_against_the_rate_limit(table, limited, monkeypatch):
    match, (first, *_) = table
    monkeypatch.setattr(rate_limits.REQUESTS_BY_PLAYER, "rate", parse("60/hour"))
    statuses = [poll(first, match, wait=0.001).status_code for _ in range(62)]
    assert statuses == [200] * 60 + [429] * 2
