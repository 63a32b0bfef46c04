import pytest

from community.models import ViewCount, ViewMark
from tests.contract.community.steps import RATING, counts
from tests.support import snapshots

VIEWS = "/games/sevens/views"


def test_an_unrated_game_has_no_mean(api):
    assert api.get(RATING) == {"count": 0, "mean": None, "histogram": [0] * 5, "yours": None}


def test_a_new_rating_replaces_the_old(api, player):
    api.new_player().put(RATING, {"score": 5})
    player.put(RATING, {"score": 1})
    summary = player.put(RATING, {"score": 2})
    assert summary == {"count": 2, "mean": 3.5, "histogram": [0, 1, 0, 0, 1], "yours": 2}
    assert player.get(RATING) == summary
    assert api.get(RATING) == summary | {"yours": None}
    assert counts(api)["ratings"] == 2


def test_taking_a_rating_back_touches_no_other(api, player):
    api.new_player().put(RATING, {"score": 5})
    player.put(RATING, {"score": 1})
    player.put("/games/dobon/rating", {"score": 3})
    player.delete(RATING)
    assert player.get(RATING)["histogram"] == [0, 0, 0, 0, 1]
    assert player.get("/games/dobon/rating")["yours"] == 3


def test_a_viewer_counts_once_a_day_for_each_game(api, player, clock):
    for viewer in (api, api, player, player, api.new_player()):
        viewer.post(VIEWS)
    player.post("/games/dobon/views")
    assert [game["counts"]["views"] for game in api.get("/games")["results"]] == [3, 1]
    clock.skip(days=1)
    player.post(VIEWS)
    assert counts(api)["views"] == 4
    assert [day.count for day in ViewCount.objects.filter(game="sevens").order_by("day")] == [3, 1]


def test_a_visitor_who_becomes_a_guest_is_still_one_viewer(api):
    for views in (1, 2, 3):  # Three children, one after another, at one address.
        api.post(VIEWS)
        api.new_player().post(VIEWS)
        assert counts(api)["views"] == views


def test_a_visitor_who_enters_a_transfer_code_is_still_one_viewer(api, player):
    code = player.post("/players/me/transfer-code")["code"]
    api.post(VIEWS)
    api.post("/players/transfer", {"code": code})
    player.post(VIEWS)
    assert counts(api)["views"] == 1


def test_only_a_keyed_hash_of_the_viewer_is_stored(api, settings):
    api.post(VIEWS)
    assert "127.0.0.1" not in repr(snapshots.contents())
    settings.SECRET_KEY = "another key"
    api.post(VIEWS)
    assert ViewMark.objects.count() == 2


@pytest.mark.parametrize(
    ("user_agent", "views"),
    [
        ("Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)", 0),
        ("Twitterbot/1.0", 0),
        ("facebookexternalhit/1.1;line-poker/1.0", 0),
        ("Mozilla/5.0 (Linux; Android 9; CUBOT X19) Chrome/120.0.0.0 Mobile Safari/537.36", 1),
        ("okhttp/4.12.0", 1),
    ],
)
def test_crawlers_do_not_count(api, user_agent, views):
    api.post(VIEWS, headers={"User-Agent": user_agent})
    assert counts(api)["views"] == views
