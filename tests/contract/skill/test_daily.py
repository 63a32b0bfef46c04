from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from games.cpu import repeatable
from games.engine.registry import GAMES
from games.models import DailyDeal, DailyEntry, Match
from games.services import cpu_turns, daily_scores, purging
from tests.contract.skill.steps import DAILY, ended_event, skill
from tests.support.client import at_once
from tests.support.tables import post, refusal


def enter(player, game="sevens"):
    return player.post(f"/games/{game}/daily", wait=10)


def review_of(player, match, worker):
    while "progress" in (review := player.get(f"/matches/{match['id']}/review")):
        worker.finish()
    return review


@pytest.fixture(autouse=True)
def noon(clock):
    """No test may straddle a real midnight."""
    clock.skip(hours=12 - timezone.localtime().hour)


@pytest.mark.parametrize(("game", "rounds"), [("sevens", 1), ("dobon", 3), ("daifugo", 1)])
def test_the_same_moves_meet_the_same_cards_and_answers(api, game, rounds):
    players = [api.at_level(2).new_player() for _ in range(2)]
    first, second = (each.read(each.finish(enter(each, game)), after=0) for each in players)
    assert first["id"] != second["id"]
    assert first["events"] == second["events"]
    assert (first["rounds"], first["preset"], first["you"]) == (rounds, "basic", 0)
    assert [seat["cpu_level"] for seat in first["seats"]] == [None, *["normal"] * 3]
    assert (first["rated"], first["practice"], first["rating_change"]) == (False, False, None)
    assert skill(players[0], game)["matches"] == 0


def test_there_is_one_match_a_day_however_it_is_asked_for(api, player, clock):
    other = api.new_player()
    *mine, theirs = at_once([lambda: enter(player)] * 3 + [lambda: enter(other)])
    assert len({match["id"] for match in mine}) == 1
    assert theirs["commitment"] == mine[0]["commitment"]
    assert mine[0]["daily"] == timezone.localdate().isoformat()
    clock.skip(days=1)
    assert enter(player)["commitment"] != mine[0]["commitment"]


def test_the_deal_is_secret_until_the_day_ends(player, clock, worker):
    match = enter(player)
    assert player.refused("GET", f"/matches/{match['id']}/hint")["code"] == "hint_not_allowed"
    seed, match = DailyDeal.objects.get().seed, player.finish(match)
    pages = [f"/matches/{match['id']}/{page}" for page in ("record", "replay", "review")]
    assert [player.refused("GET", page)["code"] for page in pages] == ["match_not_over"] * 3
    for path in (f"/matches/{match['id']}", "/matches", "/players/me/export", DAILY):
        assert seed not in player.send("GET", path).text
    assert seed not in str(ended_event(match))

    clock.skip(hours=12)
    assert player.read(match)["seed"] == player.get(pages[0])["seed"] == seed
    assert player.get(pages[1])["steps"]
    levels = ["strong", "normal", "normal", "normal"]
    strong = repeatable.scores_of("sevens", 1, GAMES["sevens"].rules(), 1, seed, levels)[0]
    assert review_of(player, match, worker)["strong_score"] == strong


def test_strongs_score_is_what_its_moves_earn_in_the_real_match(player):
    """Here `normal` stands in for it, because that level reads no events."""
    match = enter(player, "dobon")
    stored = Match.objects.get()
    expected = repeatable.scores_of("dobon", 1, stored.setup.rules, 3, stored.seed, ["normal"] * 4)
    while match["status"] == "playing":
        match = player.act(match, cpu_turns.decide(Match.objects.get(), "normal"))
    assert [seat["score"] for seat in match["seats"]] == expected


def test_a_rematch_is_an_ordinary_match_with_other_cards(player):
    match = player.finish(enter(player))
    again = post(player, match, "rematch")
    assert again["daily"] is None
    assert again["commitment"] != match["commitment"]


def test_the_histogram_has_everyone_who_finished_and_no_names(api, player):
    assert api.get(DAILY) | {"date": 0, "closes_at": 0} == {
        "date": 0,
        "closes_at": 0,
        "players": 0,
        "histogram": [],
        "yours": None,
        "attempt": None,
    }
    other, match = api.new_player(), player.finish(enter(player))
    other.finish(enter(other))
    enter(api.new_player())
    score, results = match["seats"][0]["score"], player.get(DAILY)
    assert (results["players"], results["histogram"]) == (2, [{"score": score, "count": 2}])
    assert results["yours"] == {"match": match["id"], "score": score, "percentile": 50}
    assert api.get(DAILY) == results | {"yours": None, "attempt": None}
    assert ended_event(match)["daily"] == match["daily"]
    assert player.get("/players/me/export")["daily_deals"] == [
        {"game": "sevens", "date": match["daily"], "match": match["id"], "score": score}
    ]
    other.delete("/players/me")
    assert player.get(DAILY)["players"] == 1


@pytest.mark.parametrize(("score", "expected"), [(-3, 5), (0, 40), (2, 85)])
def test_a_percentile_counts_those_below_and_half_of_those_level(score, expected):
    assert daily_scores.percentile({-3: 1, 0: 6, 2: 3}, score) == expected


def test_a_match_that_is_left_is_not_counted_or_dealt_again(player):
    match = post(player, enter(player), "leave")
    assert (enter(player)["id"], enter(player)["status"]) == (match["id"], "abandoned")
    assert refusal(player, match, "resume") == "not_seated"
    results = player.get(DAILY)
    assert (results["players"], results["yours"]) == (0, None)
    assert results["attempt"] == {"match": match["id"], "status": "abandoned"}
    assert player.read(match)["seed"] is None


def test_a_match_unfinished_at_midnight_can_be_finished_but_is_not_counted(player, clock):
    match = enter(player)
    clock.skip(hours=12)
    assert player.read(match)["seed"] is None
    assert player.finish(match)["status"] == "finished"
    for day in (match["daily"], None):
        results = player.get(DAILY, date=day)
        assert (results["players"], results["yours"]) == (0, None)


@pytest.mark.parametrize(
    ("zone", "day", "closes"),
    [
        ("Asia/Tokyo", "2024-03-09", datetime(2024, 3, 9, 15, tzinfo=UTC)),
        ("America/New_York", "2024-03-09", datetime(2024, 3, 10, 5, tzinfo=UTC)),
        ("America/New_York", "2024-03-10", datetime(2024, 3, 11, 4, tzinfo=UTC)),
        ("Asia/Tokyo", date.min.isoformat(), datetime(1, 1, 1, 14, 41, 1, tzinfo=UTC)),
    ],
)
def test_a_day_ends_in_the_operators_zone(api, settings, zone, day, closes):
    settings.TIME_ZONE = zone
    assert datetime.fromisoformat(api.get(DAILY, date=day)["closes_at"]) == closes


@pytest.mark.parametrize("day", ["9999-12-31", "tomorrow", "2026-02-30"])
def test_a_day_that_has_not_come_is_refused(api, day):
    assert api.refused("GET", DAILY, date=day)["errors"][0]["field"] == "date"


@pytest.mark.parametrize("game", ["daifugo", "poker"])
def test_a_game_that_the_client_cannot_know_is_not_found(player, game):
    for method, page in (("POST", "daily"), ("GET", "daily"), ("GET", "leaderboard")):
        assert player.refused(method, f"/games/{game}/{page}")["code"] == "not_found"
    assert not DailyDeal.objects.exists()


def test_an_entry_goes_with_its_purged_match(player, settings, clock):
    match = player.finish(enter(player))
    settings.KEEP_MATCHES_DAYS = 2
    clock.skip(days=3)
    purging.purge()
    assert not DailyEntry.objects.exists()
    assert player.get(DAILY, date=match["daily"])["histogram"] == []
