import re

import pytest

from tests.demo.visitor import expect
from tests.support.processes import eventually

pytestmark = pytest.mark.browser


def start(visitor):
    visitor.page.goto("./#/games/sevens")
    visitor.button("Start").click()
    visitor.page.wait_for_selector(".deciding")


def moves_of(match, seat):
    kinds = ("card_played", "passed")
    return [event for event in match["events"] if event["type"] in kinds and event["seat"] == seat]


def test_lost_replies_and_refusals_are_retried_and_nothing_happens_twice(visit):
    me = visit()
    me.excused += ["net::ERR_FAILED", "503"]
    busy = {"Retry-After": "1", "Access-Control-Allow-Origin": "*"}
    tries = {}

    def unreliable(route):
        seen = tries.setdefault(route.request.url, [])
        seen.append((route.request.post_data, route.request.headers.get("idempotency-key")))
        if len(seen) == 1:
            route.fetch()  # The server acts, and its reply is lost.
            route.abort()
        elif len(seen) == 2:
            route.fulfill(status=503, headers=busy)
        else:
            route.continue_()

    me.page.route(re.compile(r"/(matches|actions)\?lang"), unreliable)
    me.page.route("**/stream?*", lambda route: route.abort())
    start(me)
    with me.page.expect_response(lambda reply: "/actions" in reply.url and reply.ok):
        me.take_turn()
    me.page.wait_for_selector(".deciding")

    assert [(len(seen), len(set(seen))) for seen in tries.values()] == [(3, 1), (3, 1)]
    assert len(me.api.get("/matches")["results"]) == 1
    assert len(moves_of(me.match(), 0)) == 1
    expect(me.page.locator("#offline")).to_be_empty()


def test_a_move_made_offline_is_sent_on_return_and_each_event_is_told_once(visit):
    me = visit()
    me.excused += ["net::ERR_"]
    start(me)
    me.page.context.set_offline(True)
    me.take_turn()
    expect(me.page.locator("#offline")).to_contain_text("No connection")
    me.page.context.set_offline(False)
    me.page.wait_for_selector(".deciding")
    expect(me.page.locator("#offline")).to_be_empty()

    kinds = ("seven_laid", "card_played", "passed")
    moves = [event for event in me.match()["events"] if event["type"] in kinds]
    told = [line for line in me.announced() if re.search(" (played|passed)", line)]
    names = ["You", *(seat["name"] for seat in me.match()["seats"][1:])]
    assert [line.split(" p")[0] for line in told] == [names[move["seat"]] for move in moves]


def test_two_browsers_share_a_table(visit):
    host = visit("#/games/sevens", phone=False)
    host.page.locator("[name=cpu_level][value=easy]").check()
    host.choose("Friends to invite", "2")
    host.button("Invite friends").click()
    friend = visit("#" + host.page.locator(".address").inner_text().partition("#")[2], locale="ja")
    friend.button("参加する").click()
    friend.page.wait_for_selector(".waiting")
    expect(host.page.locator(".waiting")).to_contain_text(friend.api.name)
    expect(friend.button("今すぐはじめる")).to_have_count(0)
    host.button("Start now").click()
    host.page.wait_for_selector(".sevens")
    match = host.match()

    def someone_to_move():
        return {0: host, 1: friend}.get(host.api.read(match)["table"]["turn"])

    # Without the slow check by plain requests, only the stream can tell of the other's moves.
    for visitor in (host, friend):
        visitor.page.route(re.compile(r"/matches/[\w-]+\?after"), lambda route: None)
    for _ in range(4):
        mover = eventually(someone_to_move)
        with mover.page.expect_response("**/actions?*"):
            mover.take_turn()
    eventually(someone_to_move)
    match = host.match()
    assert moves_of(match, 0)
    assert moves_of(match, 1)
    for visitor in (host, friend):
        expect(visitor.page.locator(".slot.filled")).to_have_count(len(match["table"]["laid"]))
        assert any(request.resource_type == "eventsource" for request in visitor.requests)
        assert not any(visitor.api.token in request.url for request in visitor.requests)

    friend.button("メニュー").click()
    friend.button("対戦をやめる").click()
    friend.page.get_by_role("dialog", name="対戦をやめる").locator(".danger").click()
    expect(host.page.locator("#announcer")).to_contain_text("A player left the match.")
    host.take_turn()


def test_reach_has_no_clock_for_a_player_who_is_alone(visit):
    me = visit("#/games/dobon")
    me.button("Start").click()
    assert me.match()["reach_seconds"] == 0

    me.page.go_back()
    me.choose("Friends to invite", "1")
    me.button("Invite friends").click()
    assert me.match()["reach_seconds"] > 0


def test_every_request_names_the_level_that_the_client_was_written_for(visit):
    me = visit()
    start(me)
    calls = [each for each in me.requests if each.resource_type == "fetch"]
    assert {each.headers["tefuda-api-level"] for each in calls} == {"2"}


def test_an_unknown_game_is_left_out_and_an_unknown_event_is_passed_over(visit, guest):
    def add_news(route):
        reply = route.fetch()
        body = reply.json()
        if "results" in body and "id" not in body:
            body["results"] += [each | {"id": "snap", "game": "snap"} for each in body["results"]]
        for event in body.get("events", []):
            if event["type"] == "seven_laid":
                event["type"] = "confetti_thrown"
        route.fulfill(response=reply, json=body)

    guest.create("dobon")
    me = visit()
    me.become(guest)
    me.page.route(re.compile(r"/(games|matches)\?"), add_news)
    me.page.reload()
    expect(me.page.locator(".tile")).to_have_count(3)
    expect(me.page.locator(".match-row")).to_have_count(1)
    start(me)
    expect(me.page.locator(".slot.filled")).to_have_count(len(me.match()["table"]["laid"]))

    snap = guest.get("/games/dobon") | {"id": "snap"}
    cors = {"Access-Control-Allow-Origin": "*"}
    me.page.route("**/games/snap?*", lambda route: route.fulfill(json=snap, headers=cors))
    me.page.goto("./#/games/snap")
    expect(me.page.locator(".error")).to_have_text("This game can't be played on this page yet.")
