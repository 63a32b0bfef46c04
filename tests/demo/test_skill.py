"""The daily deal, rated matches and the leaderboard."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from uuid import UUID

import pytest

from tests.demo.visitor import expect
from tests.support.tables import post

pytestmark = pytest.mark.browser


def store(web, sql, *values):
    """The server is another process, whose clock and history only its database can change."""
    path = next((web.log_path.parent / "data").glob("*.sqlite3"))
    with closing(sqlite3.connect(path, timeout=10)) as database, database:
        database.execute(sql, values)


def establish(web, player, rating):
    post(player, player.create(rated=True), "leave")
    sql = "UPDATE games_skill SET mu = ?, matches = 999 WHERE player_id = ?"
    store(web, sql, rating, UUID(player.id).hex)


def test_the_daily_deal_its_histogram_and_the_next_days_review(visit, guest, web):
    guest.finish(guest.post("/games/sevens/daily", wait=10))
    me = visit("#/games/sevens")
    me.tap_again(*me.tap_and_find(me.button("Play today's deal")))
    me.take_turn()
    me.page.wait_for_selector(".deciding")
    expect(me.button("Hint")).to_have_count(0)
    match = me.match()
    me.page.go_back()
    me.link("Carry on").click()
    me.finish()
    assert me.match()["id"] == match["id"]
    expect(me.page.locator(".scores caption")).to_have_text("2 players")
    expect(me.page.locator(".scores .yours")).to_contain_text("You")
    expect(me.link("Review")).to_have_count(0)

    yesterday = (date.fromisoformat(match["daily"]) - timedelta(days=1)).isoformat()
    store(web, "UPDATE games_dailydeal SET day = ?", yesterday)
    store(web, "UPDATE games_match SET daily = ? WHERE daily IS NOT NULL", yesterday)
    me.page.goto("./#/games/sevens/daily")
    expect(me.page.get_by_text("Nobody has finished this deal yet.")).to_be_visible()
    me.link("Day before").click()
    me.link("Review").click()
    expect(me.page.get_by_text("the strong CPU scored")).to_be_visible()


def test_widely_spread_scores_are_grouped_into_a_few_bars(visit):
    def spread(route):
        reply = route.fetch()
        histogram = [{"score": score, "count": 1} for score in range(-61, 140, 4)]
        yours = {"match": str(UUID(int=1)), "score": -1, "percentile": 30}
        scores = {"histogram": histogram, "players": len(histogram), "yours": yours}
        route.fulfill(response=reply, json=reply.json() | scores)

    me = visit(size=(320, 568))
    me.page.route("**/daily?*", spread)
    me.page.goto("./#/games/dobon/daily")
    expect(me.page.locator(".scores .yours th")).to_have_text("−50 to −1")
    assert me.page.locator(".scores td:nth-child(3)").all_text_contents() == [
        "10",
        "13",
        "12",
        "13",
        "3",
    ]
    expect(me.page.get_by_text("35 scored more than you. 15 scored less.")).to_be_visible()
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_rated_match_shows_its_change_and_only_basic_rules_offer_one(visit):
    me = visit("#/games/sevens")
    me.choose("Rated match", "Yes")
    me.page.get_by_label("Tunnel", exact=True).first.check()
    expect(me.page.get_by_role("group", name="Rated match")).to_be_hidden()
    me.page.get_by_label("Basic", exact=True).check()
    me.button("Start a rated match").click()
    me.page.wait_for_selector(".deciding")
    expect(me.page.locator(".toolbar")).to_contain_text("Rated match")
    expect(me.button("Hint")).to_have_count(0)
    me.finish()
    change = me.match()["rating_change"]
    expect(me.page.locator(".final .review")).to_contain_text(str(abs(change)))
    me.link("Back").last.click()
    rating = me.api.get("/players/me/skill")["results"][0]["rating"]
    expect(me.page.locator(".skill")).to_have_text(f"{rating}Provisional")


def test_an_adult_lists_a_child_who_then_blocks_a_name_on_the_board(visit, guest, web):
    rival = guest.new_player("Top Otter")
    establish(web, rival, 1800)
    establish(web, guest, 1600)
    rival.patch("/players/me/safety", {"listed": True})
    me = visit()
    me.become(guest)
    me.page.goto("./#/games/sevens/leaderboard")
    names = me.page.locator(".board-list bdi")
    expect(names).to_have_text(["Top Otter"])
    me.choose("Show", "Near me")
    expect(names).to_have_text(["Top Otter", "You would be here"])
    me.link("For grown-ups").click()
    switch = me.page.get_by_role("switch", name="Name on leaderboards")
    switch.click()
    expect(switch).to_be_checked()
    me.page.go_back()
    me.choose("Show", "Near me")
    expect(names).to_have_text(["Top Otter", guest.name])
    me.page.locator(".board-list button").click()
    me.button("Block").click()
    me.confirm()
    expect(me.page.locator(".board-list li")).to_have_text([f"1{guest.name}1600You"])
