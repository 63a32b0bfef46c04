"""Invitations, quick matches and rematches."""

import pytest

from tests.demo.deals import dobon_with
from tests.demo.visitor import expect
from tests.support.processes import eventually

pytestmark = pytest.mark.browser


def leave(player, match):
    player.post(f"/matches/{match['id']}/leave")


def people_at(player, match):
    return {seat["player"] for seat in player.read(match)["seats"]} - {None}


@pytest.mark.parametrize("typed", ["{lower}", "Come! https://cards.example/demo/#/join/{code} :)"])
def test_a_typed_code_or_a_pasted_link_shows_the_invitation(visit, guest, typed):
    match = guest.create("dobon", humans=2, wait=0)
    code = match["invite_code"]
    me = visit()
    me.page.get_by_label("Invite code or link").fill(typed.format(code=code, lower=code.lower()))
    me.button("Next").click()
    expect(me.page.locator("h1")).to_have_text("You're invited to play Dobon")
    expect(me.page.locator(".host")).to_have_text(guest.name)
    me.button("Join").click()
    assert me.match()["id"] == match["id"]

    me.page.goto(f"./#/join/{code}")
    expect(me.link("Go to your match")).to_be_visible()


def test_an_invitation_offers_no_seat_once_the_match_has_started_or_ended(visit, guest):
    match = guest.create(humans=2, wait=0)
    guest.post(f"/matches/{match['id']}/start")
    me = visit(f"#/join/{match['invite_code']}")
    me.excused.append("404")
    expect(me.page.locator("main")).to_contain_text("already started")
    expect(me.button("Join")).to_have_count(0)
    leave(guest, match)
    me.page.reload()
    expect(me.page.locator("h1")).to_have_text("This invitation can't be used")
    expect(me.page.locator("main")).to_contain_text("It may be over")
    expect(me.button("Join")).to_have_count(0)


def test_the_waiting_room_warns_of_the_invitation_and_not_of_last_place(visit, guest):
    me = visit()
    match = guest.create(humans=2, wait=0)
    me.sit_at(guest, match)
    me.button("Menu").tap()
    expect(me.button("Report a bug")).to_be_visible()
    expect(me.button("Leave the match")).to_have_count(0)
    me.button("Close").tap()
    me.button("Leave").tap()
    expect(me.page.locator("dialog[open]")).to_contain_text("will stop working")
    me.confirm()
    me.page.wait_for_url("**/games/sevens")
    assert guest.read(match)["status"] == "abandoned"


class TestAQuickMatch:
    @pytest.fixture
    def queued(self, visit, guest):
        """A visitor who waits with someone else, and their match."""
        me = visit("#/games/sevens")
        me.page.locator("[name=preset][value=tunnel]").check()
        expect(me.page.locator(".quick")).to_contain_text("with others who chose “Tunnel”")
        match = guest.post("/matches/quick", {"game": "sevens", "preset": "tunnel"})
        me.button("Quick match").tap()
        expect(me.page.locator(".waiting")).to_contain_text(guest.name)
        yield me, match
        leave(guest, match)

    @pytest.mark.parametrize(
        "go_away",
        [
            lambda me: me.page.go_back(),
            lambda me: me.link("Back").tap(),
            lambda me: me.button("Leave").tap(),
            lambda me: me.page.goto(f"{me.web.url}/demo/"),
            lambda me: me.page.close(run_before_unload=True),
        ],
        ids=["history", "arrow", "button", "another site", "closing the tab"],
    )
    def test_is_left_with_its_waiting_screen(self, queued, guest, go_away):
        me, match = queued
        go_away(me)
        eventually(lambda: people_at(guest, match) == {guest.id})
        assert guest.read(match)["status"] == "waiting"

    def test_is_kept_through_a_reload_and_a_change_of_language(self, queued, guest):
        me, match = queued
        me.page.reload()
        expect(me.button("Leave")).to_be_visible()
        me.button("Menu").tap()
        me.button("日本語").tap()
        expect(me.button("やめる")).to_be_visible()
        assert people_at(guest, match) == {guest.id, me.api.id}
        me.button("やめる").tap()
        me.page.wait_for_url("**/games/sevens")


def test_a_reload_while_waiting_alone_queues_again(visit):
    me = visit("#/games/dobon")
    me.button("Quick match").tap()
    me.page.wait_for_selector(".waiting")
    me.page.reload()
    expect(me.button("Leave")).to_be_visible()
    assert (me.match()["status"], me.match()["you"]) == ("waiting", 0)


def test_a_rematch_is_announced_only_while_there_is_a_seat_in_it(visit, guest):
    friend = guest.new_player()
    match = dobon_with(guest, ["AS", "AH", "2S", "2H", "3S"], "9D", humans=2, wait=0)
    friend.post("/matches/join", {"invite_code": match["invite_code"]})
    guest.act(guest.read(match), {"type": "dobon"})
    me = visit()
    me.sit_at(guest, match)
    me.page.wait_for_selector(".final")

    rematch = friend.post(f"/matches/{match['id']}/rematch")
    expect(me.page.locator(".rematch")).to_have_text("There is a seat for you in the next match.")
    friend.post(f"/matches/{rematch['id']}/start")
    expect(me.page.locator(".rematch")).to_be_empty()
    me.button("Play again").tap()
    me.page.wait_for_url(lambda url: match["id"] not in url)
    assert me.match()["you"] is not None
