"""The arena's Python API: what is played, and what is reported."""

import json
import math
import os
from collections import Counter

import pytest

from games.cpu.arena import ArenaError, make_plan, run
from games.cpu.arena.plan import split_seats
from games.cpu.arena.report import mean_and_ci95, summarise
from games.cpu.arena.rounds import Outcome


def first_action(view, rng):
    return view.legal_actions[0]


def any_action(view, rng):
    return rng.choice(view.legal_actions)


def figures(report):
    return [(seat.first_rate, seat.mean_points, seat.points_ci95) for seat in report.seats]


def views_of(game, rounds, **options):
    views = []

    def watching(view, rng):
        views.append(view)
        return view.legal_actions[0]

    run(make_plan(game, [watching, first_action, first_action], rounds, seed=1, **options))
    return views


def test_each_deal_is_played_once_from_every_rotation():
    hands = {(view.you, *view.events[0]["hand"]) for view in views_of("sevens", 6)}
    assert Counter(hand[0] for hand in hands) == {0: 2, 1: 2, 2: 2}
    assert set(Counter(card for hand in hands for card in hand[1:]).values()) == {2}


def test_a_player_gets_its_rules_and_this_rounds_events_as_its_seat_saw_them():
    views = views_of("dobon", 6, preset="house", rules={"auto_reach": False})
    assert {(view.rules["free_draw"], view.rules["auto_reach"]) for view in views} == {
        (True, False)
    }
    for view in views:
        assert [event["type"] for event in view.events].count("round_started") == 1
        for event in (event for event in view.events if event["type"] == "cards_drawn"):
            assert (event["cards"] is not None) == (event["seat"] == view.you)


def test_equal_players_come_out_at_par_exactly():
    report = run(make_plan("sevens", [first_action] * 4, 20))
    assert figures(report) == [(0.25, 1.5, 0)] * 4


def test_results_follow_the_player_wherever_it_is_listed():
    first, second = (
        run(make_plan("sevens", seats, 60, seed=1))
        for seats in (["blocker", "random", first_action], ["random", first_action, "blocker"])
    )
    assert figures(first) == [figures(second)[index] for index in (2, 0, 1)]
    assert first.seats[0].mean_points > 1 > first.seats[1].mean_points


@pytest.mark.parametrize("game", ["sevens", "dobon"])
def test_results_depend_on_the_seed_and_not_on_the_jobs(game):
    def results(seed, jobs):
        seats = [lambda view, rng: any_action(view, rng), "greedy", "random"]
        return figures(run(make_plan(game, seats, 21, seed=seed), jobs=jobs))

    assert results(1, 1) == results(1, 3) != results(2, 1)


def test_without_a_seed_each_run_has_its_own():
    assert len({make_plan("dobon", ["easy"] * 3, 1).seed for _ in range(3)}) == 3


def test_rounds_are_rounded_up_to_whole_deals():
    assert [make_plan("dobon", ["easy"] * 4, n).rounds for n in (1, 4, 5)] == [4, 4, 8]


def test_the_interval_treats_a_deal_as_one_sample():
    # Means a deal of 1, 2 and 3: their standard deviation is 1, and t for 2 degrees is 4.303.
    assert mean_and_ci95([4, 8, 12], 4) == (2, pytest.approx(4.303 / math.sqrt(3)))
    assert mean_and_ci95([4], 4) == (1, None)


@pytest.mark.parametrize(("deals", "t"), [(4, 3.182), (10, 2.262), (1000, 1.962)])
def test_the_interval_uses_students_t(deals, t):
    _, half = mean_and_ci95([1, -1] * (deals // 2), 1)
    assert half * math.sqrt(deals - 1) == pytest.approx(t, abs=0.005)


def test_a_shared_top_score_is_no_first_place_and_times_are_by_decision():
    seconds = [[0.001] * 98 + [0.003, 0.099], [], []]
    outcomes = [Outcome(0, points, seconds) for points in ([0, 0, 0], [5, -2, -3], [-1, -1, 2])]
    one, two, _ = summarise(make_plan("dobon", ["easy"] * 3, 3), outcomes).seats
    assert (one.first_rate, one.mean_points, one.mean_ms, one.p99_ms) == (1 / 3, 4 / 3, 2, 3)
    assert (two.first_rate, two.mean_ms, two.p99_ms) == (0, 0, 0)


def test_a_function_is_asked_only_when_it_has_a_choice():
    assert min(len(view.legal_actions) for view in views_of("sevens", 3)) == 2


def test_one_deal_gives_a_report_with_no_interval():
    report = run(make_plan("sevens", [any_action] * 3, 1))
    assert json.loads(json.dumps(report.as_json()))["seats"][0]["points_ci95"] is None
    assert "any_action" in report.as_table()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_function_that_plays_illegally_is_named(jobs):
    def cheat(view, rng):
        return {"type": "play", "card": "7S"}

    with pytest.raises(ArenaError, match=r"player 2, 'cheat', chose an illegal .*card_not_in_hand"):
        run(make_plan("sevens", ["easy", cheat, "easy"], 6, seed=1), jobs=jobs)


def test_a_worker_that_dies_ends_the_run():
    with pytest.raises(ArenaError, match="a worker process ended"):
        run(make_plan("sevens", [lambda view, rng: os._exit(1)] * 3, 6), jobs=2)


def test_seats_split_at_commas_that_are_not_quoted():
    text = """easy, exec:bot "a,b" 'c,d' e\\,f,,normal"""
    assert split_seats(text) == ["easy", """exec:bot "a,b" 'c,d' e\\,f""", "", "normal"]


def test_a_longer_match_totals_its_rounds_and_shows_a_player_one_round_at_a_time():
    rounds_seen = []

    def watcher(view, rng):
        rounds_seen.append([e["round"] for e in view.events if e["type"] == "round_started"])
        return view.legal_actions[0]

    report = run(make_plan("daifugo", [watcher, "easy", "easy"], 3, length=3, seed="long"))
    assert sum(seat.mean_points for seat in report.seats) == pytest.approx(3 * (2 + 1 + 0))
    assert {tuple(rounds) for rounds in rounds_seen} == {(1,), (2,), (3,)}
    assert "3 matches of 3 rounds" in report.as_table()
