"""Blocks, removal, the page for adults, held comments and the reminder."""

import json
import re

import pytest

from tests.demo.deals import dobon_with
from tests.demo.visitor import expect

pytestmark = pytest.mark.browser

SAFETY = "/players/me/safety"


@pytest.fixture
def arrive(visit):
    """`arrive(player, "#/me")` is a visitor who already has that player."""

    def as_player(player, path):
        visitor = visit("#/notices/privacy")
        visitor.become(player)
        visitor.page.goto(f"./{path}")
        return visitor

    return as_player


def join(player, match):
    return player.post("/matches/join", {"invite_code": match["invite_code"]})


def blocked_by(player):
    return [each["id"] for each in player.get("/players/me/blocks")["results"]]


def block_at_seat(me, place, other):
    me.page.locator(place).get_by_label(f"Block or report {other.name}").tap()
    me.button("Block").tap()
    warning = me.page.locator("dialog[open] form").inner_text()
    me.confirm()
    expect(me.page.locator("#toast")).to_have_text(f"You blocked {other.name}.")
    return warning


def save_pins(me, *pins):
    boxes = me.page.locator("dialog[open] input")
    expect(boxes).to_have_count(len(pins))
    for box, pin in zip(boxes.all(), pins, strict=True):
        box.fill(pin)
    me.page.keyboard.press("Enter")


class TestABlock:
    def test_hides_comments_until_it_is_taken_back(self, visit, guest):
        guest.post("/games/dobon/comments", {"body": "Eights are the best"})
        me = visit("#/games/dobon")
        comment = me.page.locator(".comment", has_text="Eights are the best")
        me.page.get_by_label("Your comment").fill("Not sent yet")
        point = me.tap_and_find(comment.get_by_role("button", name="Block"))
        me.tap_again(*point)
        assert not me.sent("PUT", "/blocks/")
        me.confirm()
        expect(comment).to_have_count(0)
        expect(me.page.get_by_role("heading", name="Comments")).to_be_focused()
        expect(me.page.get_by_label("Your comment")).to_have_value("Not sent yet")
        assert me.sent("GET", "/comments?")[-1].headers["authorization"].endswith(me.api.token)

        me.link("My page").tap()
        expect(me.page.locator(".blocks bdi")).to_have_text(guest.name)
        me.button("Unblock").tap()
        me.confirm()
        expect(me.page.get_by_text("You haven't blocked anyone")).to_be_visible()
        me.page.go_back()
        expect(comment).to_be_visible()

    def test_by_a_guest_at_a_waiting_table_takes_them_away(self, arrive, guest):
        host = guest.new_player()
        match = join(guest, host.create(humans=3, wait=0))
        me = arrive(guest, f"#/matches/{match['id']}")
        me.excused.append("404")
        expect(me.page.locator(".person-buttons button")).to_have_text(["Block or report"])
        assert "You will leave this table" in block_at_seat(me, ".waiting", host)
        expect(me.page).to_have_url(re.compile("#/games/sevens$"))

    def test_leaves_a_match_in_play_and_is_offered_with_the_result(self, arrive, guest):
        # Two made-up names can be the same.
        first, second = guest.new_player("Tanuki"), guest.new_player("Kitsune")
        match = dobon_with(guest, ["AS", "AH", "2S", "2H", "3S"], "9D", humans=3, wait=0)
        join(first, match)
        join(second, match)
        me = arrive(guest, f"#/matches/{match['id']}")
        assert "This match goes on" in block_at_seat(me, ".seats", first)
        me.finish()
        block_at_seat(me, ".final", second)
        assert blocked_by(guest) == [second.id, first.id]


def test_a_removed_player_is_told_kindly_and_plays_on(arrive, guest):
    friend = guest.new_player("Tanuki")
    match = join(friend, guest.create("dobon", humans=3, wait=0))
    host, removed = (arrive(each, f"#/matches/{match['id']}") for each in (guest, friend))
    removed.excused.append("404")
    removed.page.wait_for_selector(".waiting")
    host.button(f"Remove {friend.name}").tap()
    host.confirm()
    expect(host.page.locator(".vacant")).to_have_count(2)
    assert host.sent("POST", "/remove")[0].post_data_json == {"seat": 1, "player": friend.id}

    expect(removed.page.locator("main")).to_contain_text("don't worry")
    removed.page.reload()
    removed.link("Play another match").tap()
    expect(removed.page.locator("h1")).to_have_text("Dobon")


class TestThePageForAdults:
    def test_guards_the_switches_with_a_pin(self, visit):
        me = visit("#/adults")
        me.excused.append("403")
        error = me.page.locator("dialog[open] .error")
        me.page.get_by_role("switch", name="Comments").tap()
        expect(me.page.get_by_role("switch", name="Comments")).not_to_be_checked()
        me.button("Set a PIN").tap()
        save_pins(me, "4821", "4812")
        expect(error).to_contain_text("aren't the same")
        save_pins(me, "４８２１", "4821")
        expect(me.button("Change the PIN")).to_be_visible()

        strangers = me.page.get_by_role("switch", name="Play with strangers")
        strangers.press("Space")
        save_pins(me, "1111")
        expect(error).to_contain_text("isn't the right PIN")
        save_pins(me, "4821")
        expect(strangers).not_to_be_checked()
        expect(strangers).to_be_focused()

        me.page.goto("./#/games/sevens")
        me.page.wait_for_selector(".rating")
        expect(me.button("Quick match")).to_have_count(0)
        expect(me.page.locator(".columns")).not_to_contain_text("Comments")
        assert not me.sent("GET", "/comments?")

    def test_says_when_a_pin_can_be_tried_again(self, arrive, guest):
        guest.patch(SAFETY, {"new_pin": "4821"})
        for _ in range(5):
            guest.refused("PATCH", SAFETY, {"pin": "0000"})
        me = arrive(guest, "#/adults")
        me.excused.append("429")
        me.page.get_by_role("switch", name="Comments").tap()
        save_pins(me, "4821")
        expect(me.page.locator("dialog .error")).to_contain_text("You can try again from")
        expect(me.page.locator("dialog input")).to_have_value("")

    def test_joins_the_exports_parts_in_one_file(self, arrive, guest):
        matches = {guest.create(humans=2, wait=0)["id"] for _ in range(3)}
        me = arrive(guest, "#/adults")
        me.page.route("**/export?*", lambda way: way.continue_(url=f"{way.request.url}&limit=2"))
        with me.page.expect_download() as download:
            me.button("Download the data").tap()
        data = json.loads(download.value.path().read_text(encoding="utf-8"))
        assert len(me.sent("GET", "/export")) > 1
        assert (data["player"]["id"], len(data["devices"])) == (guest.id, 1)
        assert {match["id"] for match in data["matches"]} == matches
        assert "next" not in data


def test_what_was_turned_off_meanwhile_is_explained_and_goes(arrive, guest):
    me = arrive(guest, "#/games/sevens")
    me.excused.append("403")
    box = me.page.get_by_label("Your comment")
    box.fill("Good game")
    guest.patch(SAFETY, {"strangers": False})
    me.button("Quick match").tap()
    expect(me.page.locator("dialog[open]")).to_contain_text("invite a friend")
    me.button("Close").tap()
    expect(box).to_have_value("Good game")
    expect(me.button("Quick match")).to_have_count(0)

    guest.patch(SAFETY, {"comments": False})
    me.button("Send").tap()
    me.agree_to_reminder()
    expect(me.page.locator("dialog[open]")).to_contain_text("Comments are turned off")
    me.page.wait_for_selector(".rating")
    expect(box).to_have_count(0)


def test_no_quick_match_is_offered_while_the_service_has_none(visit, guest):
    closed = guest.get("/service") | {"public_play": False}
    cors = {"Access-Control-Allow-Origin": "*"}
    me = visit()
    me.page.route("**/service?*", lambda route: route.fulfill(json=closed, headers=cors))
    me.page.goto("./#/games/sevens")
    expect(me.button("Start")).to_be_visible()
    expect(me.button("Quick match")).to_have_count(0)


def test_each_player_is_reminded_once_and_keeps_their_text(visit, guest):
    me = visit("#/games/dobon")
    box = me.page.get_by_label("Your comment")
    box.fill("I like jacks")
    me.button("Send").tap()
    me.button("Change it").tap()
    expect(box).to_have_value("I like jacks")
    assert not me.sent("POST", "/comments")
    me.button("Send").tap()
    me.agree_to_reminder()
    expect(box).to_have_value("")

    me.page.reload()
    box.fill("And kings")
    me.button("Send").tap()
    expect(me.page.locator(".comment .typed").first).to_have_text("And kings")

    me.become(guest)
    box.fill("My turn now")
    me.button("Send").tap()
    expect(me.page.get_by_role("dialog", name="Before you comment")).to_be_visible()


def test_a_held_comment_is_explained_to_its_author(visit):
    me = visit("#/games/dobon")
    me.page.get_by_label("Your comment").fill("ぼくと話してること、おうちの人にはないしょにしてね")
    me.button("Send").tap()
    me.agree_to_reminder()
    expect(me.page.locator(".waits")).to_contain_text("only you see it")
    me.page.reload()
    expect(me.page.locator(".waits")).to_contain_text("You don't need to send it again")
