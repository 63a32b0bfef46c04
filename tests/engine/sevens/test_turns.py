from tests.engine.sevens.positions import PASS, how_laid, joker, open_in, play, position


def test_a_card_from_the_hand_goes_into_its_open_slot():
    round_ = position("4S 6S 8H", "2H", "3H")
    round_.offers_only(play("6S"), play("8H"), PASS)
    round_.act(play("6S"))
    assert (round_.hand(0), how_laid(round_)["6S"], round_.turn) == ("4S 8H", "play", 1)


def test_turns_go_clockwise_past_finished_and_eliminated_seats():
    round_ = position("AH", "6S", "2H", "3H", passes=[3, 3, 0, 3])
    turns = [round_.act(action).turn for action in (PASS, play("6S"), PASS, PASS, PASS, PASS)]
    assert turns == [1, 2, 3, 0, 3, 0]


def test_a_seat_that_cannot_play_can_only_pass():
    position("AH", "2H", "3H", blocking=False).offers_only(PASS)


def test_a_seat_that_can_play_may_not_pass_when_blocking_is_off():
    position("6S", "2H", "3H", blocking=False).refuses(PASS, "blocking_off")


def test_a_seat_that_can_play_may_not_pass_with_no_passes_left():
    position("6S", "2H", "3H", passes=[0, 3, 3]).refuses(PASS, "no_passes_left")


def test_a_joker_play_counts_as_being_able_to_play():
    position("AH JOKER", "2H", "3H", joker="alone", blocking=False).refuses(PASS, "blocking_off")


def test_with_unlimited_passes_a_seat_must_play_once_everyone_has_passed():
    round_ = position("6S AH", "2H", "8S 3H", pass_limit="unlimited").act(PASS, PASS, PASS)
    round_.refuses(PASS, "everyone_passed")


def test_passes_in_a_row_are_compared_with_the_seats_still_playing():
    round_ = position("6S", "8S 2H", "3H", pass_limit="unlimited").act(play("6S"), PASS, PASS)
    round_.refuses(PASS, "everyone_passed")


def test_a_card_or_a_joker_starts_the_count_of_passes_again():
    for action in (play("6H"), joker("8H")):
        hands = ("6S AH", "2H", "6H JOKER")
        round_ = position(*hands, pass_limit="unlimited", joker="alone").act(PASS, PASS, action)
        assert round_.act(PASS, PASS).turn == 2
        assert round_.state.passes_in_a_row == 2


def test_a_seat_that_cannot_play_still_passes_after_everyone_has():
    position("AH", "2H", "8S", pass_limit="unlimited").act(PASS, PASS, PASS).offers_only(PASS)


def test_a_pass_uses_up_one_of_the_seats_passes():
    round_ = position("6S", "2H", "3H").act(PASS)
    assert (round_.seats("passes_left"), round_.seats("passes_used")) == ([2, 3, 3], [1, 0, 0])


def test_a_pass_with_none_left_eliminates_and_is_not_counted_as_used():
    round_ = position("AH KC", "2H", "3H", passes=[1, 3, 3]).act(PASS, PASS, PASS, PASS)
    expected = {"cards": 0, "passes_left": 0, "passes_used": 1, "state": "eliminated", "rank": 3}
    assert round_.table()["seats"][0] == expected


def test_an_eliminated_hand_is_laid_in_its_slots():
    round_ = position("AH KC", "2H", "3H", passes=[0, 3, 3]).act(PASS)
    assert (how_laid(round_)["AH"], how_laid(round_)["KC"]) == ("eliminated", "eliminated")


def test_a_removed_hand_leaves_its_slots_empty():
    round_ = position("5S", "6S 2H", "3H", passes=[0, 3, 3], eliminated_hand="removed")
    round_.act(PASS, play("6S"))
    assert "5S" not in how_laid(round_)
    assert open_in(round_) == "5S 8S"


def test_an_eliminated_seats_joker_leaves_the_round():
    round_ = position("AH JOKER", "2H", "3H", passes=[0, 3, 3], joker="pair").act(PASS)
    assert [round_.hand(seat) for seat in range(3)] == ["", "2H", "3H"]
    assert list(how_laid(round_)) == ["7S", "AH", "7H", "7D", "7C"]


def test_a_seat_whose_hand_is_empty_has_finished_and_has_its_rank():
    round_ = position("6S", "2H", "3H").act(play("6S"))
    assert round_.seats("state") == ["finished", "playing", "playing"]
    assert round_.seats("rank") == [1, None, None]


def test_the_round_ends_when_one_seat_is_left_which_stays_playing_with_its_rank():
    round_ = position("6S", "5S", "4S").act(play("6S"), play("5S"))
    assert (round_.turn, round_.table()["turn"], round_.table()["open"]) == (None, None, [])
    assert (round_.seats("state")[2], round_.seats("rank")[2]) == ("playing", 3)


def test_ranks_go_to_the_finished_then_the_seat_left_then_the_first_eliminated_last():
    round_ = position("AH", "6S", "2H", "5S", "3H", passes=[0, 3, 0, 3, 3])
    round_.act(PASS, play("6S"), PASS, play("5S"))
    assert round_.seats("rank") == [5, 1, 4, 2, 3]
    assert round_.points == [0, 4, 1, 3, 2]


def test_points_are_3_2_1_0_with_four_seats():
    round_ = position("6S", "5S", "4S", "3S").act(play("6S"), play("5S"), play("4S"))
    assert round_.points == [3, 2, 1, 0]
