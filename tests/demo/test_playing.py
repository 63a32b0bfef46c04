import re

import pytest

from tests.demo.deals import dobon_with
from tests.demo.visitor import expect

pytestmark = pytest.mark.browser


def test_a_match_of_sevens_with_a_reload_a_review_and_the_deal_checked(visit):
    me = visit(locale="ja")
    page = me.page
    page.get_by_role("link", name="七並べ").click()
    me.choose("人数", "3人")
    me.choose("CPUの強さ", "やさしい")
    page.get_by_label("ジョーカーあり").check()
    page.get_by_text("ルールを細かく決める").click()
    me.choose("パスの回数", "5回")
    me.button("はじめる").click()
    me.take_turn()
    me.take_turn()
    page.wait_for_selector(".deciding")

    page.reload()
    page.wait_for_selector(".deciding")
    match = me.match()
    assert (match["rules"]["joker"], match["rules"]["pass_limit"]) == ("alone", "5")
    assert me.cards() == match["table"]["hand"]
    assert set(me.cards(".playable")) == {
        "JOKER" if action["type"] == "joker" else action["card"]
        for action in match["legal_actions"]
        if action["type"] != "pass"
    }
    expect(page.locator(".slot.filled")).to_have_count(len(match["table"]["laid"]))
    expect(page.locator(".slot.open")).to_have_count(len(match["table"]["open"]))
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.goto("./")
    page.locator(".match-row").click()
    me.finish()
    match = me.match()
    expect(page.locator(".final > h2")).to_contain_text(f"{match['seats'][0]['rank']}位")

    me.button("配り方をたしかめる").click()
    expect(page.locator(".verdict")).to_contain_text("ぴったり合いました")
    me.button("とじる").click()
    me.link("ふりかえり").click()
    expect(page.locator(".review")).to_contain_text("えらぶ場面")


def test_a_match_of_dobon_and_a_rematch(visit):
    me = visit("#/games/dobon", phone=False)
    me.page.locator("[name=players][value='3']").check()
    me.page.locator("[name=cpu_level][value=easy]").check()
    me.button("Start").click()
    me.finish()
    match = me.match()
    assert (match["status"], len(match["results"])) == ("finished", 3)
    total = me.page.locator(".yours td").last.inner_text()
    assert int(total.replace("−", "-")) == match["seats"][0]["score"]
    me.button("Check the deal").click()
    expect(me.page.locator(".verdict")).to_contain_text("It matches")
    expect(me.page.locator("dialog .cards")).to_have_count(3)
    me.button("Close").click()

    me.button("Play again").click()
    me.page.wait_for_url(lambda url: match["id"] not in url)
    assert me.api.read(match)["rematch"] in me.page.url


@pytest.mark.parametrize(
    "forgery", ["seen.commitment = '0'.repeat(64)", "seen.deals[1].hand[0] = 'KS'"]
)
def test_the_deal_check_notices_a_difference_from_what_was_first_seen(visit, guest, forgery):
    me = visit()
    match = guest.finish(guest.create("dobon", players=3, rounds=1, seed="1", cpu_level="easy"))
    me.sit_at(guest, match)
    me.button("Check the deal").click()
    expect(me.page.locator(".verdict")).to_contain_text("It matches")
    me.button("Close").click()
    me.page.evaluate(f"""() => {{
        const [seen] = JSON.parse(localStorage["tefuda:matches"]);
        {forgery};
        localStorage["tefuda:matches"] = JSON.stringify([seen]);
    }}""")
    me.button("Check the deal").click()
    expect(me.page.locator(".verdict")).to_contain_text("doesn't match")


def test_calling_dobon(visit, guest):
    me = visit()
    me.sit_at(guest, dobon_with(guest, ["AS", "AH", "2S", "2H", "3S"], "9D"))
    me.button("Dobon!").tap()
    expect(me.page.locator(".final")).to_contain_text("You won!You called dobon on 9 of diamonds!")


def test_queens_then_reach_with_a_countdown_despite_a_wrong_clock(visit, guest):
    me = visit()
    me.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 3_600_000 }")
    hand = ["QS", "QH", "QD", "QC", "3D"]
    me.sit_at(guest, dobon_with(guest, hand, "5S", rules={"auto_reach": False}, reach_seconds=60))
    me.button("Q of hearts").tap()
    expect(me.button("Play")).to_be_disabled()
    for suit in ("spades", "diamonds", "clubs"):
        me.button(f"Q of {suit}").tap()
    me.page.locator("button.option", has=me.page.locator("[data-key=QD]")).tap()
    me.button("Play").tap()
    expect(me.page.locator(".call")).to_have_text(re.compile(r"Reach![1-6]\ds"))
    assert me.match()["table"]["top"] == "QD"
    me.page.locator(".call").click()
    expect(me.page.locator("#announcer")).to_contain_text("You declared reach!")


def test_naming_a_suit_by_keyboard(visit, guest):
    me = visit(phone=False)
    me.sit_at(guest, dobon_with(guest, ["4S", "9H", "8D", "6C", "7C"], "5S"))
    me.page.wait_for_selector(".deciding")
    for key in ("ArrowRight", "Enter", "Escape", "ArrowRight", "Enter", "ArrowRight", "Enter"):
        me.page.keyboard.press(key)
    expect(me.button("Play")).to_be_focused()
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#announcer")).to_contain_text(
        "You played 8 of diamonds. The suit is now hearts."
    )


def test_a_hint_selects_the_advised_card(visit, guest):
    me = visit()
    me.sit_at(guest, dobon_with(guest, ["4S", "9S", "3D", "6C", "7C"], "5S"))
    with me.page.expect_response("**/hint?*") as hint:
        me.button("Hint").click()
    expect(me.page.locator(".prompt")).to_contain_text("Hint: Play")
    assert me.cards("[aria-pressed=true]") == hint.value.json()["advice"][0]["action"]["cards"]


def test_moves_are_shown_one_by_one(visit, guest):
    me = visit()
    me.sit_at(guest, guest.create(seed="1", cpu_level="easy"))
    me.button("Menu").click()
    me.choose("Speed", "Fast")
    me.button("Close").click()
    me.page.evaluate("""() => {
        window.counts = new Set();
        const count = () => counts.add(document.querySelectorAll(".slot.filled").length);
        new MutationObserver(count).observe(document.body, { subtree: true, childList: true });
        count();
    }""")
    me.take_turn()
    me.page.wait_for_selector(".deciding")
    counts = me.page.evaluate("[...counts]")
    assert len(counts) > 2
    assert counts == list(range(counts[0], len(me.match()["table"]["laid"]) + 1))


@pytest.mark.parametrize(
    ("game", "settings", "fields"),
    [
        ("sevens", {"rules": {"joker": "either", "pass_limit": "1"}}, ["laid"]),
        ("sevens", {"rules": {"seven_bonus": True, "eliminated_hand": "removed"}}, ["laid"]),
        ("dobon", {"players": 7}, ["top", "suit", "direction", "stock", "discards"]),
    ],
)
def test_events_alone_bring_the_shown_table_to_the_servers(visit, guest, game, settings, fields):
    match = guest.finish(guest.create(game, seed="2", rounds=1, cpu_level="easy", **settings))
    match = guest.read(match, after=0)
    shown = visit().page.evaluate(
        """async (match) => {
            const { apply } = (await import("./js/games/index.js")).GAMES[match.game];
            const deal = match.events.findIndex(({ type }) => type === "round_started");
            return match.events.slice(deal).reduce((table, e) => apply(table, e, match), null);
        }""",
        match,
    )

    def summary(table):
        seats = [(seat["cards"], seat.get("passes_left")) for seat in table["seats"]]
        laid = {slot["card"]: slot["how"] for slot in table.get("laid", [])}
        return table["hand"], seats, [laid if key == "laid" else table[key] for key in fields]

    assert summary(shown) == summary(match["table"])


def test_a_lit_slot_selects_its_card(visit, guest):
    me = visit()
    me.sit_at(guest, guest.create(seed="1", cpu_level="easy"))
    slot = me.page.locator(".slot.playable").first
    card = slot.get_attribute("data-key")
    slot.tap()
    assert me.cards("[aria-pressed=true]") == [card]
    me.button("Play").tap()
    expect(me.page.locator(f".slot.filled[data-key='{card}']")).to_be_visible()
