import pytest

from tests.engine.sevens.positions import PASS, open_in, play, position


def spades_open(laid, ace_king="ends"):
    return open_in(position("AH", "2H", "3H", laid=laid, ace_king=ace_king))


def marks(round_):
    return {slot["card"]: (slot["circuits"], slot["stalled"]) for slot in round_.table()["open"]}


@pytest.mark.parametrize("ace_king", ["ends", "tunnel", "wrap"])
def test_a_full_suit_has_no_open_slot(ace_king):
    assert spades_open("AS-KS", ace_king) == ""


@pytest.mark.parametrize("ace_king", ["ends", "tunnel", "wrap"])
def test_with_5s_to_9s_down_4s_and_10s_are_open(ace_king):
    assert spades_open("5S-9S", ace_king) == "4S 10S"


def test_with_5s_to_8s_down_a_js_that_lies_apart_opens_nothing():
    assert spades_open("5S-8S JS") == "4S 9S"


def test_a_run_that_reaches_a_card_lying_apart_goes_on_past_it():
    round_ = position("10S AH", "2H", "3H", laid="5S-9S JS").act(play("10S"))
    assert open_in(round_) == "4S QS"


def test_a_card_that_lies_apart_opens_nothing_while_its_seven_is_missing():
    assert open_in(position("AH", "2H", "3H", laid="7D 6S 8S", lay_sevens=False)) == "7S"


def test_under_ends_a_walk_stops_at_ace_or_king():
    assert (spades_open("AS-8S"), spades_open("6S-KS")) == ("9S", "5S")


def test_with_as_to_8s_down_tunnel_opens_ks_alone():
    assert spades_open("AS-8S", "tunnel") == "KS"


def test_with_as_to_8s_down_wrap_opens_9s_and_ks():
    assert spades_open("AS-8S", "wrap") == "9S KS"


def test_wrap_continues_from_king_to_ace():
    assert spades_open("6S-KS AS", "wrap") == "2S 5S"


def test_the_tunnel_walks_down_through_king_as_far_as_8():
    assert spades_open("AS-7S QS KS", "tunnel") == "JS"
    assert spades_open("AS-7S 9S-KS", "tunnel") == "8S"


def test_the_tunnel_works_from_the_king_too_as_far_as_6():
    assert spades_open("6S-KS", "tunnel") == "AS"
    assert spades_open("7S-KS AS-5S", "tunnel") == "6S"


def test_an_ace_that_lies_apart_does_not_start_the_tunnel():
    assert spades_open("AS 3S-8S", "tunnel") == "2S 9S"


def test_a_slot_is_stalled_from_two_circuits_on():
    round_, seen = position("AH", "2H", "3H"), []
    for _ in range(7):
        seen.append(marks(round_)["6S"])
        round_.act(PASS)
    assert seen == [(0, False)] * 3 + [(1, False)] * 3 + [(2, True)]


def test_a_slot_that_just_opened_has_age_0():
    round_ = position("AH", "2H", "6S 3H").act(PASS, PASS, play("6S"), PASS, PASS)
    assert (marks(round_)["8S"], marks(round_)["5S"]) == ((1, False), (0, False))
    assert marks(round_.act(PASS))["5S"] == (1, False)


def test_a_slot_ages_by_skipped_seats_too():
    round_ = position("AH", "6S", "3H").act(PASS, play("6S"), PASS, PASS, PASS)
    assert marks(round_)["8S"] == (2, True)


def test_the_stalled_mark_does_not_show_who_holds_the_card():
    held, gone = position("6S AH", "2H", "3H"), position("KS AH", "2H", "3H")
    assert held.act(*[PASS] * 6).table() == gone.act(*[PASS] * 6).table()
