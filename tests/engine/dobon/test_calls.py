import pytest

from tests.engine.dobon.positions import (
    BIG,
    CALL,
    DRAW,
    PASS,
    play,
    position,
    result,
    shows,
    waiting_for,
)


def test_dobon_is_offered_to_a_seat_whose_hand_adds_up_to_the_top_card():
    round_ = position("QS 9H 9D", BIG, "3D 4H 5C").act(play("QS"))
    assert waiting_for(round_) == (2, "dobon")
    round_.offers_only(CALL, PASS)
    assert result(round_.act(CALL)) == ("dobon", 2, 0)


def test_a_hand_of_one_card_counts():
    assert waiting_for(position("KS 9H 9D", BIG, "KH").act(play("KS"))) == (2, "dobon")


def test_the_seat_that_played_is_not_offered_dobon():
    assert waiting_for(position("7S 3H 4H").act(play("7S"))) == (1, "play")


def test_a_last_card_cannot_be_caught():
    assert result(position("7S", "7H").act(play("7S"))) == ("empty_hand", 0, None)


@pytest.mark.parametrize(("step", "order"), [(1, [1, 3]), (-1, [3, 1])])
def test_seats_are_asked_one_at_a_time_in_the_direction_before_the_card(step, order):
    round_ = position("JS 9H 9D", "JH", BIG, "5H 6H", state={"step": step}).act(play("JS"))
    assert waiting_for(round_) == (order[0], "dobon")
    assert waiting_for(round_.act(PASS)) == (order[1], "dobon")
    assert waiting_for(round_.act(PASS)) == (order[1], "play")


def test_top_and_suit_change_as_the_card_is_laid():
    round_ = position("8S 9H 9D", "3H 5H").act(play("8S", "D"))
    assert shows(round_, "phase", "top", "suit") == ("dobon", "8S", "D")


@pytest.mark.parametrize(
    ("card", "after"), [("2S", (2, "clockwise")), ("JS", (0, "counterclockwise"))]
)
def test_penalty_and_direction_change_only_once_nobody_has_called(card, after):
    def offered():
        return position(f"{card} 9H 9D", f"{card[0]}H").act(play(card))

    assert shows(offered(), "penalty", "direction") == (0, "clockwise")
    assert shows(offered().act(CALL), "penalty", "direction") == (0, "clockwise")
    assert shows(offered().act(PASS), "penalty", "direction") == after


def test_dobon_is_offered_before_the_reach():
    round_ = position("7S 9H", "7H", auto_reach=False).act(play("7S"))
    assert waiting_for(round_) == (1, "dobon")
    assert waiting_for(round_.act(PASS)) == (0, "reach")


def test_a_dobon_winners_cards_stay_in_its_hand():
    assert position("7S 9H 9D", "3D 4D").act(play("7S"), CALL).hand(1) == "3D 4D"


def returnable(**rules):
    return position("7S 3H 4H", "7H", "2D 5D", **rules).act(play("7S"), CALL)


def test_without_dobon_return_the_caught_seat_is_not_asked():
    assert result(returnable()) == ("dobon", 1, 0)


def test_a_returned_dobon_wins_and_catches_the_first_caller():
    round_ = returnable(dobon_return=True)
    assert waiting_for(round_) == (0, "return")
    round_.offers_only(CALL, PASS)
    assert result(round_.act(CALL)) == ("dobon", 0, 1)


def test_a_return_that_is_passed_leaves_the_first_caller_the_winner():
    assert result(returnable(dobon_return=True).act(PASS)) == ("dobon", 1, 0)


def test_a_return_needs_the_same_sum():
    round_ = position("7S 3H 5H", "7H", dobon_return=True).act(play("7S"), CALL)
    assert result(round_) == ("dobon", 1, 0)


def test_a_dobon_called_after_a_draw_can_be_returned():
    round_ = position("4H", BIG, "3D 6D", stock="5D", dobon_return=True).act(DRAW, CALL)
    assert waiting_for(round_) == (2, "return")


@pytest.mark.parametrize(
    ("rank", "points"),
    [(rank, 20) for rank in "A28J"]
    + [(rank, 10) for rank in ("10", "Q", "K")]
    + [(rank, int(rank)) for rank in "345679"],
)
def test_a_cards_points(rank, points):
    assert position("4S", f"{rank}H").act(play("4S")).points[1] == -points


def test_every_other_seat_loses_its_hand_and_the_winner_gains_the_sum():
    assert returnable().points == [-7, 32, -25]


def test_with_payer_caught_that_seat_alone_loses_the_whole_sum():
    assert returnable(dobon_payer="caught").points == [-32, 32, 0]
    assert returnable(dobon_payer="caught", dobon_return=True).act(CALL).points == [32, -32, 0]


def test_with_payer_caught_everyone_pays_after_an_empty_hand():
    assert position("4S", "3H", "AH", dobon_payer="caught").act(play("4S")).points == [23, -3, -20]


def test_a_round_with_no_winner_after_its_1000th_action_ends_with_no_points():
    round_ = position("4H", stock="")
    assert round_.act(*[DRAW] * 999).turn == 0
    assert result(round_.act(DRAW)) == ("no_winner", None, None)
    assert round_.points == [0, 0, 0]


def test_the_1000th_action_may_still_win():
    assert result(position("4S", state={"actions": 999}).act(play("4S")))[0] == "empty_hand"


def test_a_call_that_awaits_a_return_at_the_1000th_action_has_not_won():
    round_ = returnable(dobon_return=True, state={"actions": 998})
    assert (result(round_), round_.points) == (("no_winner", None, None), [0, 0, 0])
