from hashlib import sha256

from tests.engine.dobon.positions import CALL, DRAW, PASS, play, position, shows, waiting_for


def reshuffle(count, cards):
    return sorted(cards, key=lambda card: sha256(f"seed:1:{count}:{card}".encode()).hexdigest())


def test_a_seat_draws_only_when_it_has_no_playable_card():
    position("4H").offers_only(DRAW)
    position("4S").refuses(DRAW, "must_play")


def test_with_free_draw_a_seat_that_could_play_may_draw():
    position("4S", free_draw=True).offers_only(play("4S"), DRAW)


def test_a_free_draw_needs_a_card_in_the_stock_or_by_a_reshuffle():
    assert position("4S", stock="", discards="3H 9S", free_draw=True).allows(DRAW)
    position("4S", stock="", free_draw=True).refuses(DRAW, "nothing_to_draw")


def test_a_penalty_is_drawn_whole_then_cleared_and_the_turn_ends():
    round_ = position("4H", discards="2S", stock="3S 4S 5S 6S 7S", state={"penalty": 4}).act(DRAW)
    assert round_.hand(0) == "3S 4S 5S 6S 4H"
    assert shows(round_, "penalty", "turn", "phase") == (0, 1, "play")


def test_a_drawn_card_that_is_of_no_use_ends_the_turn():
    round_ = position("4H", stock="6D").act(DRAW)
    assert (round_.hand(0), waiting_for(round_)) == ("4H 6D", (1, "play"))


def test_with_no_card_to_draw_the_turn_ends():
    round_ = position("4H", stock="", free_draw=True).act(DRAW)
    assert (round_.hand(0), waiting_for(round_)) == ("4H", (1, "play"))


def test_a_playable_drawn_card_must_be_played():
    round_ = position("4H", stock="6S").act(DRAW)
    assert waiting_for(round_) == (0, "drawn")
    round_.offers_only(play("6S"))


def test_with_free_draw_a_drawn_card_may_be_kept_but_no_other_played():
    round_ = position("4S", stock="6S", free_draw=True).act(DRAW)
    round_.offers_only(play("6S"), PASS)
    assert waiting_for(round_.act(PASS)) == (1, "play")


def test_with_free_draw_the_phase_is_drawn_even_for_a_useless_card():
    position("4H", stock="6D", free_draw=True).act(DRAW).offers_only(PASS)


def test_other_queens_may_follow_a_drawn_queen():
    position("QH 4H", stock="QS").act(DRAW).offers_only(play("QS"), play("QS QH"))


def test_a_draw_that_makes_the_sum_allows_dobon_or_a_pass():
    position("4H", stock="5D").act(DRAW).offers_only(CALL, PASS)


def test_a_playable_draw_that_makes_the_sum_allows_dobon_or_the_play():
    position("4H", stock="5S").act(DRAW).offers_only(CALL, play("5S"))


def test_dobon_after_a_draw_is_never_on_ones_own_card():
    round_ = position("4H", stock="5D", state={"played_by": 0}).act(DRAW)
    assert waiting_for(round_) == (1, "play")


def test_an_empty_stock_is_refilled_from_the_discards_under_the_top_card():
    under = ["3H", "4D", "5C", "6H", "7D"]
    round_ = position("KH", stock="", discards=" ".join([*under, "9S"])).act(DRAW)
    assert shows(round_, "discards", "stock") == (["9S"], 4)
    assert [*round_.events(0)[1]["cards"], *round_.state.stock] == reshuffle(1, under)


def test_each_reshuffle_of_a_round_has_its_own_order():
    under = ["3H", "4D", "5C", "6H", "7D"]
    round_ = position("KH", stock="", discards=" ".join([*under, "9S"]), state={"reshuffles": 1})
    assert round_.act(DRAW).state.stock == reshuffle(2, under)[1:]


def test_drawing_the_stocks_last_card_does_not_reshuffle_yet():
    round_ = position("KH", stock="6D", discards="3H 9S").act(DRAW)
    assert shows(round_, "discards", "stock") == (["3H", "9S"], 0)


def test_with_nothing_to_reshuffle_none_is_counted_and_the_seat_draws_what_there_was():
    round_ = position("KH", stock="6D", discards="2S", state={"penalty": 4}).act(DRAW)
    assert (round_.hand(0), round_.state.reshuffles) == ("KH 6D", 0)
    assert shows(round_, "penalty", "turn") == (0, 1)
