import pytest

from tests.demo.deals import daifugo_with
from tests.demo.test_layout import HIDDEN, SIZES
from tests.demo.visitor import expect

pytestmark = pytest.mark.browser

FIVES = ["5S", "5H", "5D", "5C"]


def tap(me, *cards):
    for card in cards:
        me.page.locator(f".held[data-key='{card}']").tap()


def own_plays(me):
    events = me.match()["events"]
    return [e["cards"] for e in events if e["type"] == "cards_played" and e["seat"] == 0]


def test_four_cards_are_picked_by_touch_and_turn_the_order_round(visit, guest):
    me = visit(locale="ja")
    me.sit_at(guest, daifugo_with(guest, FIVES, rounds=1))
    order = me.page.locator(".order b")
    expect(order.first).to_have_text("3")
    tap(me, "5S")
    with me.in_haste():
        tap(me, "5H", "5D", "5C")
    assert set(me.cards("[aria-pressed=true]")) == set(FIVES)
    me.page.locator("[data-key=confirm]").tap()
    expect(me.page.locator(".effect.revolution")).to_be_visible()
    expect(order.first).to_have_text("2")
    assert own_plays(me) == [FIVES]
    assert any("革命" in line for line in me.announced())
    me.page.reload()
    expect(me.page.locator(".effect.revolution")).to_be_visible()


def test_a_pair_is_picked_by_keyboard(visit, guest):
    me = visit(phone=False)
    me.sit_at(guest, daifugo_with(guest, ["3S"], rounds=1))
    me.page.locator(".held.playable").first.focus()
    for key in ("Space", "ArrowRight", "Space", "ArrowDown", "Enter"):
        me.page.keyboard.press(key)
    expect(me.page.locator(".held[data-key='3S']")).to_have_count(0)
    assert own_plays(me) == [["3S", "3D"]]


def test_a_lock_is_shown_and_only_what_follows_it_is_lit(visit, guest):
    me = visit()
    rules = {"suit_lock": True}
    match = daifugo_with(guest, ["4S", "2S", "2H", "JOKER"], ["5S"], rounds=1, rules=rules)
    me.sit_at(guest, match)
    tap(me, "4S")
    me.page.locator("[data-key=confirm]").tap()
    expect(me.page.locator(".effect.lock")).to_be_visible()
    me.page.wait_for_selector(".deciding")
    legal = {card for action in me.match()["legal_actions"] for card in action.get("cards", ())}
    assert set(me.cards(".playable")) == legal
    assert "2S" in legal
    assert "2H" not in legal


def test_the_jokers_place_is_chosen_by_keyboard(visit, guest):
    me = visit(phone=False)
    me.sit_at(guest, daifugo_with(guest, ["5H", "6H", "JOKER", "7H"], rounds=1))
    for card in ("5H", "6H", "JOKER"):
        me.page.locator(f".held[data-key='{card}']").press("Space")
    me.page.keyboard.press("ArrowDown")
    expect(me.page.locator("button.option").first).to_be_focused()
    assert me.announced()[-1] == "Which card is the joker?"
    me.page.keyboard.press("Enter")
    me.page.keyboard.press("ArrowDown")
    me.page.locator("[data-key=confirm]").press("Enter")
    expect(me.page.locator(".held[data-key=JOKER]")).to_have_count(0)
    assert own_plays(me) == [["5H", "6H", "JOKER"]]


def test_the_tribute_stays_in_sight_across_a_reload_and_is_in_the_replay(visit, guest):
    player = guest.at_level(2)
    match = daifugo_with(guest, ["JOKER", "2S", "2H", "2D", "2C"], rounds=3, seed="tribute")
    while match["round"] == 1:
        match = player.act(
            match, max(match["legal_actions"], key=lambda a: len(a.get("cards", ())))
        )
    assert match["table"]["phase"] == "exchange"
    me = visit()
    me.sit_at(guest, match)
    for _ in range(2):
        expect(me.page.locator(".story")).to_contain_text("You got:")
        expect(me.page.locator(".held.drawn")).to_have_count(match["table"]["owed"])
        me.page.reload()
    player.finish(match)
    me.page.goto(f"./#/matches/{match['id']}/replay/2/0")
    expect(me.page.locator(".story")).to_contain_text("gave")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_largest_hand_and_its_buttons_fit_a_phone(visit, guest, size):
    me = visit(size=size, locale="ja")
    match = guest.at_level(2).create("daifugo", players=3, seed="crowded")
    me.sit_at(guest, match)
    me.page.wait_for_selector(".deciding")
    assert me.page.locator(".held, .actions button, .order").evaluate_all(HIDDEN) == []


def test_a_whole_match_with_exchanges_then_its_review_and_replay(visit):
    me = visit("#/games/daifugo")
    me.page.locator("[name=preset][value=party]").check()
    me.page.locator("[name=players][value='3']").check()
    me.button("Start").click()
    me.finish()
    match = me.match()
    assert (match["status"], len(match["results"])) == ("finished", 3)
    assert "cards_given" in {event["type"] for event in match["events"]}
    me.button("Check the deal").click()
    expect(me.page.locator(".verdict")).to_contain_text("It matches")
    me.button("Close").click()
    me.link("Review").click()
    expect(me.page.locator(".review")).to_contain_text("Good choices")
    me.page.goto(f"./#/matches/{match['id']}/replay/2/0")
    expect(me.page.locator(".hands li")).to_have_count(3)
