"""What each action sets off, in order, and who sees it."""

import pytest

from tests.engine.daifugo.positions import PASS, dealt, discard, give, play, position


def test_a_play_locks_then_revolts_then_turns_back():
    jacks, options = "JS JH JD JC", {"suit_lock": True, "eleven_back": True}
    round_ = position("KS KH KD KC 3S", f"{jacks} 4S", "5S 5H", **options)
    assert round_.act(play("KS KH KD KC"), play(jacks)).events()[1:] == [
        {"type": "locked", "suits": ["S", "H", "D", "C"]},
        {"type": "order_changed", "reason": "revolution", "revolution": False, "back": False},
        {"type": "order_changed", "reason": "back", "revolution": False, "back": True},
    ]


def test_clearing_takes_away_the_lock_the_back_and_the_marks():
    round_ = position("9H 3S", "JH 4S", suit_lock=True, eleven_back=True)
    round_.act(play("9H"), play("JH"), PASS)
    assert round_.seats("passed") == [False, False, True]
    assert round_.act(PASS).events()[1] == {"type": "pile_cleared", "reason": "passed", "leader": 1}
    table = round_.table()
    assert (table["pile"], table["lock"], table["back"]) == (None, [], False)
    assert round_.seats("passed") == [False] * 3


@pytest.mark.parametrize(
    ("lead", "cut", "reason"), [("4H", "8S", "eight_cut"), ("JOKER", "3S", "spade_three")]
)
def test_a_cut_by_a_seat_that_goes_out_gives_the_lead_to_the_next(lead, cut, reason):
    assert position(f"{lead} 5D", cut).act(play(lead), play(cut)).events()[1:] == [
        {"type": "finished", "seat": 1, "rank": 1},
        {"type": "pile_cleared", "reason": reason, "leader": 2},
    ]


def test_fives_that_skip_everyone_clear_the_pile():
    round_ = position("5S 5H 9S", five_skip=True).act(play("5S 5H"))
    assert round_.event_types() == ["cards_played", "skipped", "skipped", "pile_cleared"]


def test_only_the_two_seats_see_a_gift_and_everyone_sees_a_discard():
    round_ = position("7S 2H 9S", seven_pass=True).act(play("7S"), give("2H"))
    assert [round_.events(seat)[0]["cards"] for seat in (0, 1, 2, None)] == [
        ["2H"],
        ["2H"],
        None,
        None,
    ]
    round_ = position("10S 2H", ten_discard=True, foul_finish=True).act(play("10S"), discard("2H"))
    assert round_.events() == [
        {"type": "card_discarded", "seat": 0, "card": "2H"},
        {"type": "finished", "seat": 0, "rank": 1},
    ]


def test_a_foul_and_a_fall_take_the_worst_free_ranks():
    rules = {"foul_finish": True, "capital_fall": True}
    round_ = position("2S", "4H", "9S 9H", "KS", last_ranks=[2, 3, 1, 4], **rules)
    assert round_.act(play("2S")).events()[1] == {"type": "fouled", "seat": 0, "rank": 4}
    round_.act(PASS, PASS, PASS, play("4H"))
    assert round_.event_types() == ["cards_played", "finished", "fallen", "round_ended"]
    ended = round_.events()[-1]
    assert (ended["ranks"], ended["points"]) == ([4, 1, 3, 2], [0, 3, 1, 2])
    assert ended["hands"] == [[], [], [], ["KS"]]
    assert round_.seats("state") == ["fouled", "finished", "fallen", "playing"]


def test_the_exchange():
    round_ = dealt(last_ranks=[4, 1, 2, 3])
    started, *tributes = round_.events(0)
    assert (started["counts"], "JOKER" in started["hand"]) == ([14, 13, 13, 13], True)
    assert [(e["seat"], e["to"], e["count"], e["reason"], e["cards"]) for e in tributes] == [
        (0, 1, 2, "tribute", ["2C", "JOKER"]),
        (3, 2, 1, "tribute", None),
    ]
    assert round_.seats("title") == ["daihinmin", "daifugo", "fugo", "hinmin"]
    for card, turn, owed in (("JOKER", 1, 2), ("2S", 1, 1), ("3S", 2, 1)):
        assert (round_.turn, round_.table()["phase"], round_.table()["owed"]) == (
            turn,
            "exchange",
            owed,
        )
        round_.act(give(card))
    assert (round_.turn, round_.table()["phase"]) == (0, "play")
    assert round_.seats("cards") == [14, 13, 13, 13]
