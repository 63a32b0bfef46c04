"""The screen says what really happened."""

import pytest

from tests.demo.deals import dobon_with, sevens_with
from tests.demo.visitor import expect
from tests.support.client import Client

pytestmark = pytest.mark.browser

RETURNS = {"rules": {"dobon_return": True}, "cpu_level": "normal"}
ADDS_UP_TO_A_KING = ["AH", "2H", "2D", "4D", "4C"]
A_KING_AND_THIRTEEN = ["KS", "3H", "3D", "3C", "4H"]


@pytest.fixture(scope="module", autouse=True)
def neglected(web):
    """A match whose clock runs out while the other tests run."""
    player = Client(web.http).new_player()
    return player, player.create(players=3, turn_seconds=5, rules={"pass_limit": "unlimited"})


def play_the_king(me, guest):
    match = dobon_with(guest, A_KING_AND_THIRTEEN, "9S", next_hand=ADDS_UP_TO_A_KING, **RETURNS)
    me.sit_at(guest, match)
    me.button("K of spades").tap()
    me.button("Play").tap()


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("Dobon back!", "You played K of spades. CPU 1 called dobon. You called it back!"),
        ("Don't call back", "You played K of spades. CPU 1 called dobon!"),
    ],
)
def test_a_result_names_who_played_the_card_and_whether_it_was_returned(visit, guest, answer, told):
    me = visit()
    play_the_king(me, guest)
    me.button(answer).tap()
    expect(me.page.locator(".final .outcome-line")).to_have_text(told)
    me.page.reload()
    expect(me.page.locator(".final .outcome-line")).to_have_text(told)


def test_the_sevens_result_marks_who_was_out(visit, guest):
    match = guest.finish(sevens_with(guest, [], rules={"pass_limit": "1"}))
    me = visit(locale="ja")
    me.sit_at(guest, match)
    expect(me.page.locator(".standings .yours")).to_contain_text("失格")
    out = [seat for seat in match["table"]["seats"] if seat["state"] == "eliminated"]
    expect(me.page.locator(".standings").get_by_text("失格")).to_have_count(len(out))


def test_each_round_has_its_own_result_which_a_reload_keeps(visit, guest):
    me = visit()
    match = guest.create("dobon", players=3, rounds=3, seed="1", cpu_level="easy")
    me.sit_at(guest, match)
    me.page.wait_for_selector(".deciding")
    while not match["results"]:
        match = guest.act(match)
    heading = me.page.locator(".result > h2")
    expect(heading).to_have_text("Round 1")
    told = me.page.locator(".outcome-line").inner_text()
    me.page.reload()
    expect(heading).to_have_text("Round 1")
    expect(me.page.locator(".outcome-line")).to_have_text(told)
    me.button("Next round").tap()
    me.page.wait_for_selector(".deciding")
    me.page.reload()
    me.page.wait_for_selector(".deciding")
    expect(heading).to_have_count(0)

    me.page.goto("./")
    match = guest.finish(match)
    me.page.go_back()
    expect(heading).to_have_text("Round 3")
    me.button("See the final result").tap()
    expect(me.page.locator(".final thead th")).to_have_text(["Rank", "Player", "Total"])
    expect(me.page.locator(".outcome-line")).to_have_text("The totals of all 3 rounds.")
    expect(me.page.locator(".seat")).to_have_count(0)


def test_a_move_that_the_clock_made_is_not_called_the_players(visit, guest):
    me = visit()
    match = sevens_with(guest, ["7D", "8D"], turn_seconds=5, humans=2, wait=0)
    me.sit_at(guest, match)
    me.button("Start now").tap()  # The clock starts only once the page is there to see it.
    expect(me.page.locator("#toast")).to_have_text("You ran out of time, so a CPU chose for you.")
    expect(me.page.locator("#announcer")).to_contain_text("A CPU, standing in for you, played 8")
    assert not [line for line in me.announced() if line.startswith("You played 8")]


def test_a_paused_match_says_so_until_the_player_is_back(visit, neglected):
    player, match = neglected
    me = visit()
    me.sit_at(player, match)
    expect(me.page.locator(".prompt")).to_contain_text("The match is paused")
    me.button("I'm back").click()
    expect(me.page.locator("#announcer")).to_contain_text("You came back.")
    expect(me.button("I'm back")).to_have_count(0)
