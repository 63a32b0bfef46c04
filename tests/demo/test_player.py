"""My page: the name, moving to another device, signing out and deleting."""

import pytest

from tests.demo.visitor import expect
from tests.support.client import Client

pytestmark = pytest.mark.browser


def test_renaming_moving_to_another_device_and_deleting(visit, web):
    old = visit("#/me")
    old.page.get_by_label("Nickname").fill("Blue Otter")
    old.button("Change").click()
    expect(old.page.locator("#toast")).to_have_text("You are now Blue Otter.")
    expect(old.page.get_by_label("Nickname")).to_have_value("Blue Otter")
    old.button("Make a transfer code").click()
    code = old.page.locator(".code").inner_text()

    new = visit("#/me", at=f"{web.url}/demo/")  # As it is shipped, on the API's own origin.
    new.page.get_by_label("Transfer code").fill(code)
    before = new.api
    new.button("Use code").click()
    expect(new.page.locator("dialog")).to_contain_text(f"as Blue Otter instead of {before.name}")
    new.button("Cancel").click()
    assert new.api.token == before.token

    expect(new.page.get_by_label("Transfer code")).to_have_value(code)
    new.button("Use code").click()
    new.confirm()
    expect(new.page.locator("#toast")).to_have_text("Welcome back, Blue Otter!")
    new.page.wait_for_selector(".tile")
    new.link("My page").click()
    expect(new.page.get_by_label("Transfer code")).to_have_value("")
    new.button("Delete my player").click()
    new.confirm()
    expect(new.page.locator("#toast")).to_have_text("Your player was deleted.")

    old.excused.append("401")
    old.page.reload()
    expect(old.page.get_by_role("dialog", name="This device was signed out")).to_be_visible()
    expect(old.page.get_by_label("Nickname")).not_to_have_value("Blue Otter")


def test_a_device_that_was_signed_out_is_not_told_that_it_deleted_the_player(visit, web):
    me = visit("#/me")
    me.excused.append("401")
    me.page.wait_for_selector(".columns")
    code = me.api.post("/players/me/transfer-code")["code"]
    other = Client(web.http, Client(web.http).post("/players/transfer", {"code": code}))
    other.delete("/players/me/other-tokens")

    me.button("Delete my player").click()
    me.confirm()
    expect(me.page.get_by_role("dialog", name="This device was signed out")).to_be_visible()
    expect(me.page.locator("#toast")).not_to_contain_text("was deleted")
    assert other.get("/players/me")["id"] == other.id


def test_a_deletion_whose_reply_was_lost_is_still_a_deletion(visit):
    def lose_the_reply(route):
        if route.request.method == "DELETE" and route.fetch().ok:
            route.abort()
        else:
            route.continue_()

    me = visit("#/me")
    me.excused += ["401", "net::ERR_FAILED"]
    me.button("Delete my player").click()
    me.page.route("**/players/me?*", lose_the_reply)
    me.confirm()
    expect(me.page.locator("#toast")).to_have_text("Your player was deleted.")
    assert len(me.sent("DELETE", "/players/me")) == 2


def test_a_recovery_code_brings_the_player_back_on_any_number_of_devices(visit):
    broken = visit("#/me")
    broken.button("Make a recovery code").click()
    broken.confirm()
    code, name = broken.page.locator(".code").inner_text(), broken.api.name
    for _ in range(2):
        new = visit("#/me")
        new.page.get_by_label("or recovery code").fill(code)
        new.button("Use code").click()
        new.confirm()
        expect(new.page.locator("#toast")).to_have_text(f"Welcome back, {name}!")


def test_a_transfer_code_leaves_the_screen_when_it_is_ended(visit):
    me = visit("#/me")
    me.button("Make a transfer code").click()
    expect(me.page.locator(".code")).to_be_visible()
    me.button("Sign out other devices").click()
    me.confirm()
    expect(me.page.locator("#toast")).to_have_text("Your other devices are signed out.")
    expect(me.page.locator(".code")).to_have_count(0)


def test_another_tab_does_not_go_on_showing_a_deleted_player(visit):
    me = visit("#/me")
    first_tab = me.page
    first_tab.get_by_label("Nickname").fill("Red Fox")
    me.button("Change").click()
    expect(first_tab.locator("#toast")).to_contain_text("Red Fox")
    me.open_tab()
    me.page.goto("./#/me")
    me.button("Delete my player").click()
    me.confirm()
    expect(first_tab.get_by_label("Nickname")).not_to_have_value("Red Fox")
