"""A second tap does nothing, a loss is asked about first, and a draft is kept."""

import pytest

from tests.demo.deals import dobon_with, sevens_with
from tests.demo.visitor import expect
from tests.support.client import Client

pytestmark = pytest.mark.browser


class TestASecondTap:
    @pytest.fixture
    def about_to_draw(self, visit, guest):
        me = visit()
        hand, rules = ["4H", "9H", "3D", "6C", "7C"], {"free_draw": True}
        me.sit_at(guest, dobon_with(guest, hand, "5S", stock=["10D"], rules=rules))
        return me

    @pytest.mark.parametrize("drift", [0, 50])
    def test_on_draw_does_not_land_on_pass(self, about_to_draw, drift):
        me = about_to_draw
        x, y = me.tap_and_find(me.button("Draw"))
        expect(me.button("Pass")).to_be_visible()
        under_finger = "([x, y]) => document.elementFromPoint(x, y).textContent"
        assert me.page.evaluate(under_finger, [x + drift, y]) == "Pass"
        me.tap_again(x + drift, y)
        expect(me.button("Pass")).to_be_visible()
        assert len(me.sent("POST", "/actions")) == 1

    def test_of_enter_on_draw_does_not_pass(self, about_to_draw):
        me = about_to_draw
        me.button("Draw").press("Enter")
        expect(me.button("Pass")).to_be_focused()
        with me.in_haste():
            me.page.keyboard.press("Enter")
        expect(me.button("Pass")).to_be_visible()
        assert len(me.sent("POST", "/actions")) == 1

    def test_on_a_card_leaves_it_selected(self, visit, guest):
        me = visit()
        me.sit_at(guest, dobon_with(guest, ["4S", "9H", "3D", "6C", "7C"], "5S"))
        me.tap_again(*me.tap_and_find(me.button("4 of spades")))
        assert me.cards("[aria-pressed=true]") == ["4S"]

    def test_on_a_star_keeps_the_rating_however_late_it_comes(self, visit):
        me = visit("#/games/dobon")
        for _ in range(2):
            with me.page.expect_response(lambda reply: reply.request.method == "PUT"):
                me.button("3 stars").tap()
            expect(me.page.locator(".star[aria-busy]")).to_have_count(0)
        assert me.api.get("/games/dobon/rating")["yours"] == 3


class TestBeingAsked:
    def test_before_the_first_hint(self, visit, guest):
        match = guest.create("dobon", rules={"free_draw": True})
        while len(match["legal_actions"]) < 2:
            match = guest.act(match)
        me = visit()
        me.sit_at(guest, match)
        me.button("Hint").tap()
        expect(me.page.locator("dialog")).to_contain_text("won't count in your record")
        me.button("Cancel").tap()
        assert not me.match()["hinted"]

        me.button("Hint").tap()
        me.confirm()
        expect(me.page.locator(".prompt")).to_contain_text("Hint: ")
        me.page.reload()
        me.button("Hint").tap()
        expect(me.page.locator(".prompt")).to_contain_text("Hint: ")

    def test_before_the_last_pass_and_the_one_that_puts_you_out(self, visit, guest):
        me = visit()
        me.sit_at(guest, sevens_with(guest, ["7D", "8D"], rules={"pass_limit": "1"}))
        me.button("Pass").tap()
        expect(me.page.locator("dialog")).to_contain_text("This is your last pass")
        me.confirm()
        me.button("8 of diamonds").tap()
        me.button("Play").tap()
        expect(me.page.locator(".prompt")).to_contain_text("no passes left")
        me.button("Pass").tap()
        expect(me.page.locator("dialog")).to_contain_text("this pass puts you out")
        assert me.match()["table"]["seats"][0]["state"] == "playing"
        me.confirm()
        expect(me.page.locator(".standings .yours")).to_contain_text("Out")

    def test_a_question_closes_once_its_decision_has_gone(self, visit, guest):
        match = sevens_with(guest, ["7D", "8D"], rules={"pass_limit": "1"})
        me = visit()
        me.sit_at(guest, match)
        me.button("Pass").tap()
        expect(me.page.locator("dialog")).to_be_visible()
        guest.act(match, {"type": "play", "card": "8D"})
        expect(me.page.locator("dialog")).to_have_count(0)

    def test_a_yes_that_is_still_being_sent_cannot_seem_to_be_taken_back(self, visit):
        me = visit("#/me")
        me.excused.append("net::ERR_")
        me.button("Delete my player").tap()
        me.context.set_offline(True)
        me.confirm()
        expect(me.button("Cancel")).to_be_disabled()
        expect(me.button("Close")).to_be_disabled()
        me.page.keyboard.press("Escape")
        expect(me.page.locator("dialog[open]")).to_be_visible()
        me.context.set_offline(False)
        expect(me.page.locator("#toast")).to_have_text("Your player was deleted.")


class TestADraft:
    def test_of_a_comment_and_a_reply_outlasts_the_screen(self, visit, web):
        Client(web.http).new_player().post("/games/dobon/comments", {"body": "Who likes twos?"})
        me = visit("#/games/dobon")
        me.page.get_by_label("Your comment").fill("My comment")
        me.button("Reply").first.tap()
        me.page.get_by_label("Your reply").fill("My reply")
        me.link("Comment rules").tap()
        me.page.wait_for_selector(".prose")
        me.page.go_back()
        me.button("日本語").tap()
        me.page.reload()
        expect(me.page.get_by_label("コメントを書く")).to_have_value("My comment")
        expect(me.page.get_by_label("返信を書く")).to_have_value("My reply")

    def test_of_a_comment_is_still_in_sight_after_reading_the_rules(self, visit):
        me = visit("#/games/dobon")
        box = me.page.get_by_label("Your comment")
        box.fill("My comment")
        me.button("Comment rules").tap()
        expect(me.page.locator("dialog li").first).to_be_visible()
        me.button("Close").tap()
        expect(box).to_be_in_viewport()
        expect(box).to_have_value("My comment")

    def test_keeps_the_words_typed_during_a_retry(self, visit):
        me = visit("#/games/dobon")
        me.excused.append("net::ERR_")
        box = me.page.get_by_label("Your comment")
        box.fill("First thought.")
        me.context.set_offline(True)
        me.button("Send").tap()
        me.agree_to_reminder()
        box.fill("First thought. And another")
        me.context.set_offline(False)
        expect(me.page.locator(".comment .typed").first).to_have_text("First thought.")
        expect(box).to_have_value("And another")
        me.button("Send").tap()
        expect(box).to_have_value("")
        me.page.reload()
        expect(box).to_have_value("")

    def test_of_a_bug_report_outlasts_its_dialog(self, visit):
        me = visit("#/games/dobon")
        me.button("Report a bug").tap()
        me.page.locator("dialog textarea").fill("The two fell off")
        me.button("Close").tap()
        me.button("Report a bug").tap()
        expect(me.page.locator("dialog[open] textarea")).to_have_value("The two fell off")

    def test_of_the_settings_outlasts_the_guide(self, visit):
        me = visit("#/games/sevens")
        me.page.locator("[name=players][value='5']").check()
        me.page.locator("[name=preset][value=joker]").check()
        me.choose("Friends to invite", "2")
        me.link("How to play").tap()
        me.link("Play").tap()
        me.button("Invite friends").tap()
        match = me.match()
        assert match["preset"] == "joker"
        assert [seat["kind"] for seat in match["seats"]].count("open") == 2
        assert len(match["seats"]) == 5


def test_the_preset_that_is_lit_is_the_one_that_is_played(visit):
    me = visit("#/games/sevens", locale="ja")
    me.page.get_by_text("ルールを細かく決める").click()
    me.choose("パスの回数", "5回")
    me.button("はじめる").tap()
    assert me.match()["preset"] is None
    me.page.go_back()
    expect(me.page.get_by_text("変更あり")).to_be_visible()
    expect(me.page.locator("[name=preset]:checked")).to_have_count(0)
    me.page.locator("[name=preset][value=basic]").check()
    me.button("はじめる").tap()
    assert me.match()["preset"] == "basic"
