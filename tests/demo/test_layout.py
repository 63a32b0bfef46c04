"""What a child needs is on the screen, on small phones too."""

import pytest

from tests.demo.deals import dobon_with, sevens_with
from tests.demo.visitor import expect

pytestmark = pytest.mark.browser

SIZES = [(390, 800), (320, 568), (740, 340)]
HIDDEN = """(nodes) => nodes.filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const seen = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
    return !seen(top + 10) || !seen(bottom - 10);
}).map((node) => node.outerHTML)"""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_hand_and_buttons_all_show_while_a_jokers_slot_is_chosen(visit, guest, size):
    me = visit(size=size, locale="ja")
    me.sit_at(guest, sevens_with(guest, ["7D"], rules={"joker": "either"}))
    me.button("ジョーカー").tap()
    expect(me.page.locator("button.option")).to_have_count(8)
    needed = me.page.locator(".slot, .held, button.option, .actions button")
    assert needed.evaluate_all(HIDDEN) == []


@pytest.mark.parametrize("locale", ["ja", "en"])
def test_the_guides_tables_fit_a_small_phone(visit, locale):
    me = visit(size=(320, 568), locale=locale)
    for game in ("sevens", "dobon", "daifugo"):
        me.page.goto(f"./#/games/{game}/guide")
        me.page.wait_for_selector(f"img[src*={game}]", state="attached")
        me.page.locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")
        spare = "boxes => boxes.map((box) => box.scrollWidth - box.clientWidth)"
        assert set(me.page.locator(".scroll").evaluate_all(spare)) == {0}


def test_a_long_name_leaves_the_you_tag_on_one_line(visit, guest):
    guest.patch("/players/me", {"name": "パンダ" * 6})
    me = visit(size=(320, 568), locale="ja")
    me.sit_at(guest, guest.create(humans=2, wait=0))
    box = me.page.locator(".waiting .tag").bounding_box()
    assert box["width"] > 2 * box["height"]


def test_two_long_names_that_are_alike_can_be_told_apart(visit, guest):
    twins = [guest.new_player("パンダ" * 6) for _ in range(2)]
    match = guest.create(humans=3, wait=0)
    for twin in twins:
        twin.post("/matches/join", {"invite_code": match["invite_code"]})
    me = visit(size=(320, 568))
    me.sit_at(guest, match)
    name = me.page.locator(".seats .name", has_text="(2)")
    assert name.evaluate("name => name.scrollWidth - name.clientWidth") == 0


@pytest.mark.parametrize(
    "body", ["a" + "\n" * 498 + "b", "a\n" * 250, "\ufdfd" * 500], ids=["gaps", "lines", "wide"]
)
def test_no_stored_comment_towers_over_the_board(visit, guest, body):
    def make_tall(route):
        reply = route.fetch()
        page = reply.json()
        page["results"][0]["body"] = body
        route.fulfill(response=reply, json=page)

    guest.post("/games/dobon/comments", {"body": "Short for now"})
    me = visit()
    me.page.route("**/comments?*", make_tall)
    me.page.goto("./#/games/dobon")
    assert me.page.locator(".comment").first.bounding_box()["height"] < 320


def test_a_phone_that_darkens_pages_leaves_the_cards_their_colours(visit):
    me = visit()
    card = me.page.locator(".tile .card").first
    me.page.emulate_media(color_scheme="dark")
    devtools = me.context.new_cdp_session(me.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    # Darkening changes no computed style, except that of a system colour such as this one.
    card.evaluate("card => { card.style.backgroundColor = 'canvas' }")
    expect(card).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_new_transfer_code_comes_into_view(visit):
    me = visit("#/me", size=(320, 568), locale="ja")
    make_code = me.button("引き継ぎコードを作る")
    make_code.evaluate("button => button.scrollIntoView({ block: 'end' })")
    make_code.tap()
    expect(me.page.locator(".code")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("locale", ["ja", "en"])
def test_a_return_with_its_clock_and_the_other_buttons_fits_a_small_phone(visit, guest, locale):
    hand, next_hand = ["KS", "3H", "3D", "3C", "4H"], ["AH", "2H", "2D", "4D", "4C"]
    settings = {"rules": {"dobon_return": True}, "turn_seconds": 3600}
    match = dobon_with(guest, hand, "9S", next_hand=next_hand, **settings)
    me = visit(size=(320, 568), locale=locale)
    me.sit_at(guest, guest.act(match, {"type": "play", "cards": ["KS"]}))
    expect(me.page.locator(".call .clock")).to_be_visible()
    for button in me.page.locator(".actions button").all():
        expect(button).to_be_in_viewport(ratio=0.99)
        assert button.bounding_box()["height"] < 60
