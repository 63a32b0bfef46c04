from itertools import permutations

import pytest

from tests.engine.dobon.positions import (
    BIG,
    DRAW,
    PASS,
    REACH,
    play,
    position,
    result,
    shows,
    waiting_for,
)


def test_a_card_is_playable_by_suit_by_rank_or_as_an_8():
    eights = [play("8C", suit) for suit in "SHDC"]
    position("4S 9H 8C 5D").offers_only(play("4S"), play("9H"), *eights)


def test_a_played_card_becomes_the_top_card_and_sets_the_suit():
    round_ = position("9H 4C 5C").act(play("9H"))
    assert shows(round_, "top", "suit", "discards", "turn") == ("9H", "H", ["9S", "9H"], 1)


def test_an_8_names_the_suit_to_follow():
    round_ = position("8S 4C 5C", "4S 5H 6D").act(play("8S", "H"))
    assert shows(round_, "top", "suit") == ("8S", "H")
    round_.offers_only(play("5H"))


def test_an_8_as_the_last_card_takes_no_suit():
    round_ = position("8H")
    round_.offers_only(play("8H"))
    round_.refuses(play("8H", "S"), "suit_not_allowed")


def test_a_null_suit_may_be_left_out():
    assert position("4S 5H 6H").act({"type": "play", "cards": ["4S"]}).table()["top"] == "4S"


def test_an_ace_skips_the_next_seat():
    assert position("AS 4C 5C", BIG, BIG, BIG).act(play("AS")).turn == 2


def test_a_jack_reverses_the_direction_of_play():
    round_ = position("JS 4C 5C", BIG, BIG, "JH 6C 7C").act(play("JS"))
    assert shows(round_, "direction", "turn") == ("counterclockwise", 3)
    assert shows(round_.act(play("JH")), "direction", "turn") == ("clockwise", 0)


def test_an_ace_skips_in_the_direction_of_play():
    assert position("AS 4C 5C", *[BIG] * 4, state={"step": -1}).act(play("AS")).turn == 3


def test_while_a_penalty_is_pending_only_a_2_is_playable_and_drawing_is_legal():
    position("2S 4C 5C", "2H 8S 5S").act(play("2S")).offers_only(play("2H"), DRAW)


def test_each_2_adds_two_cards_to_the_penalty():
    round_ = position("2S 4C 5C", "2H 8S 5S").act(play("2S"))
    assert shows(round_, "penalty", "turn") == (2, 1)
    assert shows(round_.act(play("2H")), "penalty", "turn") == (4, 2)


def test_each_choice_of_queens_and_top_card_is_listed_once():
    together = ["QS QH", "QS QD", "QS QH QD", "QS QD QH"]
    position("QS QH QD 4C").offers_only(play("QS"), *map(play, together))


@pytest.mark.parametrize("order", [" ".join(each) for each in permutations(["QS", "QH", "QC"])])
def test_queens_go_in_any_order_that_starts_with_a_playable_one(order):
    round_ = position("QS QH QC 4C 5C")
    if order.startswith("QS"):
        assert shows(round_.act(play(order)), "discards", "suit") == (
            ["9S", *order.split()],
            order[-1],
        )
    else:
        assert round_.refusal(play(order)).reason == "card_not_playable"


def test_four_queens_may_go_together_and_win():
    round_ = position("QS QH QD QC").act(play("QS QC QH QD"))
    assert result(round_) == ("empty_hand", 0, None)


@pytest.mark.parametrize("card", ["AS", "2S", "JS"])
def test_the_last_card_wins_and_has_no_effect(card):
    round_ = position(card).act(play(card))
    assert round_.event_types() == ["cards_played", "round_ended"]
    assert shows(round_, "phase", "penalty", "direction") == ("over", 0, "clockwise")


def test_with_auto_reach_one_card_left_is_declared_at_once():
    round_ = position("4S 5H").act(play("4S"))
    assert (round_.seats("reach"), waiting_for(round_)) == ([True, False, False], (1, "play"))


def test_without_auto_reach_the_seat_is_asked_before_the_cards_effect():
    round_ = position("2S 5H", auto_reach=False).act(play("2S"))
    assert (waiting_for(round_), round_.table()["penalty"]) == ((0, "reach"), 0)
    round_.offers_only(REACH, PASS)
    round_.act(REACH)
    assert (round_.seats("reach")[0], shows(round_, "penalty", "turn")) == (True, (2, 1))


def test_a_missed_reach_costs_one_card_from_the_stock():
    round_ = position("4S 5H", stock="6S", auto_reach=False).act(play("4S"), PASS)
    assert (round_.hand(0), round_.seats("reach")[0]) == ("6S 5H", False)
    assert waiting_for(round_) == (1, "play")


def test_a_reach_lasts_until_a_card_comes_into_the_hand():
    round_ = position("4S 5H").act(play("4S"), DRAW, DRAW)
    assert round_.seats("reach")[0]
    assert not round_.act(DRAW).seats("reach")[0]


def test_a_draw_that_finds_no_card_keeps_the_reach():
    round_ = position("5H", stock="", state={"reach": [True, False, False]}).act(DRAW)
    assert round_.seats("reach")[0]
