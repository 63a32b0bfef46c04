import pytest

from games.engine.dobon.game import DOBON
from tests.engine.dobon.positions import (
    CALL,
    DRAW,
    PASS,
    dealt,
    play,
    position,
    result,
    shows,
    waiting_for,
)

# With three seats, the first and the third hand dealt add up to 13, and KS is turned up.
TWO_CAN_CALL = "AS 9S AD AH 9H AC 2S 9D 2D 4S 9C 4D 5S 10S 5D KS"


def test_three_to_seven_seats_and_one_to_ten_rounds():
    assert (list(DOBON.players.values), DOBON.players.default) == ([3, 4, 5, 6, 7], 4)
    assert (list(DOBON.rounds.values), DOBON.rounds.default) == ([1, 3, 5, 7, 10], 3)


def test_the_options_and_their_values_with_the_default_first():
    assert {option.key: list(option.values) for option in DOBON.options} == {
        "auto_reach": [True, False],
        "free_draw": [False, True],
        "dobon_return": [False, True],
        "dobon_payer": ["everyone", "caught"],
        "hand_size": [5, 3, 4, 7],
    }
    assert DOBON.rules() == {option.key: next(iter(option.values)) for option in DOBON.options}


def test_the_two_presets():
    assert {preset.id: preset.changes for preset in DOBON.presets} == {
        "basic": {},
        "house": {"free_draw": True, "dobon_return": True, "dobon_payer": "caught"},
    }


def test_each_seat_gets_five_cards_and_the_next_is_the_top_card():
    round_ = dealt(4)
    assert (round_.hand(0), round_.seats("cards")) == ("AS 5S 9S KS 4H", [5] * 4)
    assert shows(round_, "top", "suit", "discards", "stock") == ("8H", "H", ["8H"], 31)


@pytest.mark.parametrize("top", ["AC", "2C", "8C", "JC"])
def test_the_first_card_has_no_effect_and_the_seat_after_the_dealer_starts(top):
    round_ = dealt(3, f"AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AH 2H {top}", dealer=0)
    assert waiting_for(round_) == (1, "play")
    assert shows(round_, "suit", "penalty", "direction") == ("C", 0, "clockwise")


def test_dobon_is_offered_on_the_first_card_from_after_the_dealer_to_the_dealer():
    round_ = dealt(3, TWO_CAN_CALL, dealer=1)
    assert waiting_for(round_) == (2, "dobon")
    assert waiting_for(round_.act(PASS)) == (1, "dobon")
    assert waiting_for(round_.act(PASS)) == (2, "play")


def test_nobody_is_caught_on_the_first_card_so_everyone_pays():
    round_ = dealt(3, TWO_CAN_CALL, dobon_return=True, dobon_payer="caught").act(CALL)
    assert result(round_) == ("dobon", 0, None)
    assert round_.points == [115, -46, -69]


def test_nobody_is_caught_on_the_first_card_after_a_draw_either():
    round_ = position("4H", stock="5D", state={"played_by": None}, dobon_return=True)
    assert result(round_.act(DRAW, CALL)) == ("dobon", 0, None)


def test_the_last_winner_plays_first():
    round_ = position("9H 4C", "5H").act(play("9H"), play("5H"))
    assert DOBON.next_dealer(round_.state) == 0
    assert DOBON.next_dealer(position("9H", state={"dealer": 1}).act(play("9H")).state) == 2


def test_after_a_round_with_no_winner_the_dealer_stays():
    round_ = position("4H", state={"dealer": 1, "actions": 999}).act(DRAW)
    assert (round_.turn, DOBON.next_dealer(round_.state)) == (None, 1)


@pytest.mark.parametrize(("size", "players"), [(3, 3), (4, 5), (7, 7)])
def test_the_hand_size_is_a_house_rule(size, players):
    round_ = dealt(players, hand_size=size)
    assert round_.seats("cards") == [size] * players
    assert round_.table()["stock"] == 52 - size * players - 1
