import re

import pytest

from tests.demo.visitor import expect
from tests.support.client import Client
from tests.support.processes import eventually

pytestmark = pytest.mark.browser

DECK = [rank + suit for suit in "SHDC" for rank in [*"A23456789", "10", *"JQK"]]


@pytest.fixture
def guest(web):
    return Client(web.http).new_player()


@pytest.fixture(scope="module", autouse=True)
def neglected(web):
    """A match whose clock runs out while the other tests run."""
    player = Client(web.http).new_player()
    return player, player.create(players=3, turn_seconds=5, rules={"pass_limit": "unlimited"})


def dobon_with(player, hand, top, **settings):
    """Three seats, where seat 0 has `hand` and the others' hands are too high for a dobon."""
    rest = [card for card in reversed(DECK) if card not in [*hand, top]]
    dealt = [card for own in hand for card in (own, rest.pop(0), rest.pop(0))]
    return player.create("dobon", players=3, rounds=1, deck=[*dealt, top, *rest], **settings)


def start(visitor, game="sevens"):
    visitor.page.goto(f"./#/games/{game}")
    visitor.button("Start").click()
    visitor.page.wait_for_selector(".deciding")


def moves_of(match, seat):
    kinds = ("card_played", "passed")
    return [event for event in match["events"] if event["type"] in kinds and event["seat"] == seat]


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
    page.locator(".resume").click()
    me.finish()
    match = me.match()
    expect(page.locator(".final > h2")).to_contain_text(f"{match['seats'][0]['rank']}位")

    me.button("配り方をたしかめる").click()
    expect(page.locator(".verdict")).to_contain_text("ぴったり合いました")
    me.button("とじる").click()
    me.button("ふりかえり").click()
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
    "forgery", ["seen.commitment = '0'.repeat(64)", "seen.rounds[1].hand[0] = 'KS'"]
)
def test_the_deal_check_notices_a_difference_from_what_was_first_seen(visit, guest, forgery):
    me = visit()
    match = guest.finish(guest.create("dobon", players=3, rounds=1, seed="1", cpu_level="easy"))
    me.sit_at(guest, match)
    me.button("Check the deal").click()
    expect(me.page.locator(".verdict")).to_contain_text("It matches")
    me.button("Close").click()
    me.page.evaluate(f"""() => {{
        const [seen] = JSON.parse(localStorage["tefuda:deals"]);
        {forgery};
        localStorage["tefuda:deals"] = JSON.stringify([seen]);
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
    assert [line.split(" p")[0] for line in told] == [
        f"CPU {move['seat']}" if move["seat"] else "You" for move in moves
    ]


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


def test_joining_by_a_typed_code_and_a_quick_match(visit, guest):
    match = guest.post("/matches", {"game": "dobon", "humans": 2})
    me = visit()
    me.page.get_by_label("Invite code").fill(match["invite_code"].lower())
    me.button("Join").click()
    me.page.wait_for_selector(".dobon")
    assert me.match()["id"] == match["id"]

    quick = guest.post("/matches/quick", {"game": "sevens"})
    me.page.goto("./#/games/sevens")
    me.button("Quick match").click()
    me.page.wait_for_url(f"**/{quick['id']}")
    expect(me.page.locator(".match")).to_contain_text(guest.name)


def test_coming_back_after_being_away(visit, neglected):
    player, match = neglected
    me = visit()
    me.sit_at(player, match)
    me.button("I'm back").click()
    expect(me.page.locator("#announcer")).to_contain_text("You came back.")
    expect(me.button("I'm back")).to_have_count(0)
