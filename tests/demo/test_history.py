"""Finding a match again, stepping through it and reviewing it."""

import pytest

from tests.demo.deals import dobon_with
from tests.demo.visitor import expect

pytestmark = pytest.mark.browser


def cards_in(locator):
    return locator.locator(".card").evaluate_all("cards => cards.map((card) => card.dataset.key)")


def test_every_unfinished_match_can_be_resumed_and_told_apart(visit, guest):
    matches = [guest.create("dobon", seed=str(number)) for number in range(6)]
    me = visit()
    me.become(guest)
    me.page.reload()
    me.button("Show more").tap()
    rows = me.page.locator(".match-row")
    expect(rows).to_have_count(6)
    assert [cards_in(row) for row in rows.all()] == [m["table"]["hand"] for m in matches[::-1]]


def test_an_old_result_is_found_and_stepped_through(visit, guest):
    match = guest.finish(guest.create("dobon", players=3, rounds=3, seed="1", cpu_level="easy"))
    guest.create("dobon")
    guest.post(f"/matches/{guest.create('sevens')['id']}/leave")
    me = visit()
    me.become(guest)
    me.link("Match history").tap()
    rows = me.page.locator(".match-row")
    expect(rows).to_have_count(3)
    me.choose("Which matches?", "Ended")
    expect(rows).to_have_count(2)
    me.choose("Game", "Dobon")
    expect(rows).to_have_count(1)
    rows.tap()
    me.link("Replay").tap()

    def shows(step):
        me.page.wait_for_url(f"**/{step['version']}")
        expect(me.page.locator(".top .card")).to_have_attribute("data-key", step["table"]["top"])
        assert [cards_in(row) for row in me.page.locator(".hands li").all()] == step["hands"]

    first, second = (guest.get(f"/matches/{match['id']}/replay", round=n)["steps"] for n in (1, 2))
    shows(first[0])
    expect(me.button("Previous")).to_be_disabled()
    me.tap_again(*me.tap_and_find(me.button("Next")))
    shows(first[2])
    me.page.reload()
    shows(first[2])
    me.page.get_by_role("slider").press("End")
    shows(first[-1])
    me.button("Next").tap()
    expect(me.page.locator(".story")).to_have_text("Round 2 begins!")
    shows(second[0])


def test_a_match_that_was_left_says_so_and_its_moves_stay_the_players_own(visit, guest):
    match = guest.act(dobon_with(guest, ["4S", "9H", "3D", "6C", "7C"], "5S"))
    guest.post(f"/matches/{match['id']}/leave")
    me = visit()
    me.sit_at(guest, match)
    expect(me.page.locator(".final")).to_contain_text("You left this match")
    expect(me.page.locator(".seat.active")).to_have_count(0)
    me.link("Replay").tap()
    me.button("Next").tap()
    expect(me.page.locator(".story")).to_have_text("You played 4 of spades.")


def test_the_history_shows_what_leaving_cost_and_a_result_leads_back_to_it(visit, guest):
    guest.post(f"/matches/{guest.create('sevens')['id']}/leave")
    me = visit()
    me.become(guest)
    me.link("Match history").tap()
    expect(me.page.locator(".match-row .tag")).to_have_text(["Ended early", "4th"])
    expect(me.page.locator(".match-row bdi")).to_have_text(["CPU 1", "CPU 2", "CPU 3"])
    for back in (".toolbar a", ".final a:text-is('Back')"):
        me.page.locator(".match-row").tap()
        me.page.locator(back).tap()
        expect(me.page.locator("h1")).to_have_text("Match history")
    me.choose("Game", "Dobon")
    expect(me.page.locator("main")).to_contain_text("You have no matches like that.")


def test_the_review_shows_each_table_and_hand_in_playing_order(visit, guest):
    match = guest.finish(guest.create(players=3, seed="3", cpu_level="easy"))
    me = visit()
    me.sit_at(guest, match, "/review")
    me.page.wait_for_selector(".lesson")
    decisions = guest.get(f"/matches/{match['id']}/review")["decisions"]
    slips = [each for each in decisions if each["loss"] >= 0.05]
    lessons = me.page.locator(".lesson").all()
    assert len(slips) > 1
    for lesson, slip in zip(lessons, slips, strict=True):
        assert cards_in(lesson.get_by_role("group", name="Your hand")) == slip["table"]["hand"]
        expect(lesson.locator(".slot.filled")).to_have_count(len(slip["table"]["laid"]))

    lessons[-1].get_by_role("link", name="Replay from here").tap()
    me.page.wait_for_selector(".replay")
    assert cards_in(me.page.locator(".hands li").first) == slips[-1]["table"]["hand"]


def test_the_review_names_a_penalty_and_a_return_for_what_they_are(visit, guest):
    match = dobon_with(guest, ["4S", "9S", "3D", "6C", "7C"], "5S")
    table, draw, call = match["table"], {"type": "draw"}, {"type": "dobon"}
    slip = {"version": match["version"], "round": 1, "loss": 1.0}
    decisions = [
        slip | {"table": table | {"penalty": 2}, "action": draw, "best": match["legal_actions"][0]},
        slip | {"table": table | {"phase": "return"}, "action": {"type": "pass"}, "best": call},
    ]
    me = visit(locale="ja")
    reply = {"json": {"decisions": decisions}, "headers": {"Access-Control-Allow-Origin": "*"}}
    me.page.route("**/review?*", lambda route: route.fulfill(**reply))
    me.sit_at(guest, match, "/review")
    expect(me.page.locator(".lesson")).to_contain_text(
        ["あなた：2枚引く", "おすすめ：ドボン返し！"]
    )
