from datetime import datetime
from uuid import UUID

import pytest

from games.models import Match, Step
from games.services import cpu_turns, due, sweeper
from games.services.changes import Change
from tests.support.client import at_once, move
from tests.support.positions import (
    DOBON_REACH,
    PASS,
    PLAY_6S,
    PLAY_KING,
    PLAY_QUEENS,
    SEVENS_FIRST,
    dobon_offer,
)
from tests.support.tables import post, seat_people, types

NEVER_OUT = SEVENS_FIRST | {"rules": {"pass_limit": "unlimited"}}


def seconds_given(match):
    return (datetime.fromisoformat(match["deadline"]) - Match.objects.get().changed_at).seconds


@pytest.fixture
def run_out(clock, worker):
    def run_out(player, match):
        """Let the current decision's time run out, and return what followed."""
        clock.skip(minutes=10)
        sweeper.sweep()
        worker.finish()
        return player.read(match, after=match["version"])

    return run_out


def test_a_turn_that_runs_out_is_played_for_the_seat_once(api, clock):
    match, (first, second) = seat_people(api, 2, **SEVENS_FIRST)
    assert seconds_given(match) == 30
    assert second.read(match)["deadline"] == match["deadline"]
    due.advance(UUID(match["id"]))  # An early timer.
    clock.skip(seconds=31)
    for _ in range(2):
        sweeper.sweep()
        due.advance(UUID(match["id"]))
    after = first.read(match, after=match["version"])
    assert [(e["type"], e["seat"]) for e in after["events"]] == [
        ("timed_out", 0),
        ("card_played", 0),
    ]
    assert first.refused("POST", *move(match, PLAY_6S))["code"] == "stale_version"


def test_a_human_a_cpu_and_a_timeout_race_and_one_counts(api, clock):
    for _ in range(5):
        match, (first, _) = seat_people(api, 2, **SEVENS_FIRST)
        clock.skip(seconds=31)
        reply, *_ = at_once(
            [
                lambda m=match, p=first: p.send("POST", *move(m, PASS)),
                lambda m=match: due.advance(UUID(m["id"])),
                lambda m=match: due.advance(UUID(m["id"])),
            ]
        )
        after = first.read(match, after=match["version"])
        assert types(after) == (["passed"] if reply.is_success else ["timed_out", "card_played"])
        assert after["events"][0]["seq"] == match["version"] + 1


def test_three_timeouts_in_a_row_make_a_seat_away_and_alone_play_pauses(player, run_out):
    match = player.create(**NEVER_OUT, turn_seconds=5)
    for _ in range(2):
        match = run_out(player, match)
    match = player.act(match)
    for _ in range(3):
        assert not match["seats"][0]["away"]
        match = run_out(player, match)
    assert types(match)[:2] == ["timed_out", "seat_away"]
    assert (match["seats"][0]["away"], match["deadline"]) == (True, None)
    assert run_out(player, match)["events"] == []

    back = post(player, match, "resume", after=match["version"], wait=10)
    assert (types(back)[0], back["seats"][0]["away"]) == ("seat_back", False)
    assert back["legal_actions"]
    assert back["deadline"]
    assert post(player, match, "resume")["version"] == back["version"]


def test_the_cpu_plays_an_away_seat_until_its_human_acts(api, run_out, worker):
    match, (absent, present) = seat_people(api, 2, **NEVER_OUT)
    for _ in range(3):
        run_out(absent, match)
        match = present.act(present.read(match), wait=0)
        worker.finish()
    assert present.read(match)["legal_actions"], "no clock had to run out"

    worker.hold()
    row = Match.objects.get()
    present.act(present.read(match), wait=0)
    for seat in (2, 3):  # Step the CPUs by hand, to stop at the away seat's decision.
        row.refresh_from_db()
        assert row.to_move == seat
        change = Change(row)
        change.act(row.play.legal_actions(seat)[0], Step.Actor.CPU)
        change.save()
    assert types(absent.act(absent.read(match), wait=0))[0] == "seat_back"


def test_a_deadline_gains_a_second_for_each_cpu_action(player):
    match = player.act(player.create(**SEVENS_FIRST, turn_seconds=20), PLAY_6S)
    assert seconds_given(match) == 20 + 3


def test_a_deadline_gains_ten_seconds_after_a_round(api):
    match, people = seat_people(api, 3, **dobon_offer(to=1) | {"rounds": 3, "seed": "a"})
    people[0].act(match, PLAY_KING, wait=0)
    dealt = people[1].act(people[1].read(match), {"type": "dobon"}, wait=0)
    assert (dealt["round"], dealt["table"]["phase"]) == (2, "play")
    assert seconds_given(dealt) == 30 + 10 + 1


@pytest.mark.parametrize(("turn_seconds", "offer_seconds"), [(5, 10), (300, 10), (301, 301)])
def test_an_offer_lapses_as_a_pass_and_counts_toward_nothing(
    api, run_out, turn_seconds, offer_seconds
):
    match, people = seat_people(api, 3, **dobon_offer(to=2), turn_seconds=turn_seconds)
    people[0].act(match, PLAY_KING, wait=0)
    offer = people[2].read(match)
    assert seconds_given(offer) == offer_seconds
    assert [person.read(match)["deadline"] for person in people[:2]] == [None, None]
    assert types(run_out(people[2], offer)) == ["dobon_passed"]
    assert Match.objects.get().seats[2]["timeouts"] == 0


def test_a_reach_is_not_refused_because_another_player_left_meanwhile(api):
    match, (first, second) = seat_people(api, 2, **DOBON_REACH)
    asked = first.act(match, PLAY_QUEENS)
    assert post(second, match, "leave")["deadline"] == asked["deadline"]
    assert types(first.act(asked, {"type": "reach"}))[:2] == ["seat_left", "reach_declared"]


def test_a_private_table_may_have_no_clock_and_so_may_its_rematch(api, clock):
    match, people = seat_people(api, 3, **dobon_offer(to=1), turn_seconds=0)
    assert (match["turn_seconds"], match["deadline"]) == (None, None)
    people[0].act(match, PLAY_KING, wait=0)
    clock.skip(days=29)
    assert sweeper.sweep() == 0
    people[1].act(people[1].read(match), {"type": "dobon"}, wait=0)
    assert post(people[0], match, "rematch")["turn_seconds"] is None


@pytest.mark.parametrize(
    "settings", [{"turn_seconds": 0, "visibility": "public"}, {"turn_seconds": 4}]
)
def test_strangers_always_have_a_clock_and_none_is_under_five_seconds(player, settings):
    problem = player.refused("POST", "/matches", {"game": "sevens", "humans": 2, **settings})
    assert [(e["field"], e["code"]) for e in problem["errors"]] == [
        ("turn_seconds", "out_of_range")
    ]


def test_the_cpus_thinking_does_not_come_off_a_humans_clock(player, clock, monkeypatch):
    decide = cpu_turns.decide
    monkeypatch.setattr(cpu_turns, "decide", lambda *given: clock.skip(seconds=4) or decide(*given))
    match = player.act(player.create(**SEVENS_FIRST, turn_seconds=30), PLAY_6S)
    deadline, now = (datetime.fromisoformat(match[key]) for key in ("deadline", "server_time"))
    assert (deadline - now).total_seconds() > 30
