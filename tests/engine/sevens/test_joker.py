import pytest

from tests.engine.sevens.positions import PASS, how_laid, joker, open_in, play, position

ONLY_SPADES = "AH-KH AD-KD AC-KC"


def spades(*hands, laid="", **rules):
    return position(*hands, laid=f"{ONLY_SPADES} {laid}", **rules)


def test_the_joker_goes_on_an_open_slot_whose_card_the_player_does_not_hold():
    round_ = spades("8S JOKER", "6S", "AS", joker="alone")
    round_.offers_only(play("8S"), joker("6S"), PASS)


def test_the_holder_lays_the_card_at_once_and_takes_the_joker():
    round_ = spades("KS JOKER", "AS", "6S 2S", joker="alone").act(joker("6S"))
    assert [round_.hand(seat) for seat in range(3)] == ["KS", "AS", "2S JOKER"]
    assert (how_laid(round_)["6S"], open_in(round_)) == ("forced", "5S 8S")


def test_a_forced_card_costs_no_turn_and_no_pass():
    round_ = spades("KS JOKER", "6S 2S", "AS", joker="alone").act(joker("6S"))
    assert (round_.turn, round_.seats("passes_left")) == (1, [3, 3, 3])


def test_a_seat_does_not_go_out_by_a_forced_card():
    round_ = spades("KS JOKER", "6S", "AS", joker="alone").act(joker("6S"))
    assert (round_.hand(1), round_.seats("state")[1]) == ("JOKER", "playing")


def test_a_joker_on_10s_goes_down_with_js():
    round_ = spades("AS JS JOKER", "10S", "2S", laid="8S 9S", joker="pair").act(joker("10S", "JS"))
    assert (how_laid(round_)["10S"], how_laid(round_)["JS"]) == ("forced", "play")
    assert (round_.hand(0), round_.hand(1), open_in(round_)) == ("AS", "JOKER", "6S QS")


@pytest.mark.parametrize(
    ("mode", "plays"),
    [
        ("alone", [joker("6S"), joker("8S")]),
        ("pair", [joker("6S", "5S")]),
        ("either", [joker("6S"), joker("8S"), joker("6S", "5S")]),
    ],
)
def test_the_joker_is_played_alone_in_a_pair_or_either_way(mode, plays):
    spades("5S KS JOKER", "6S", "8S", joker=mode).offers_only(*plays, PASS)


@pytest.mark.parametrize(("ace_king", "legal"), [("ends", False), ("tunnel", True), ("wrap", True)])
def test_ace_and_king_are_neighbours_unless_the_row_ends(ace_king, legal):
    round_ = spades("KS 9S JOKER", "AS", "8S", laid="2S-6S", joker="pair", ace_king=ace_king)
    assert round_.allows(joker("AS", "KS")) == legal


def test_the_pairs_card_must_be_open_once_the_slot_is_filled():
    # The joker on 2S completes A to 7, so the tunnel opens KS: which is not next to 2S.
    tunnel = spades("KS 9S JOKER", "2S", "8S", laid="AS 3S-6S", joker="pair", ace_king="tunnel")
    tunnel.refuses(joker("2S", "KS"), "card_not_next_to_joker")
    # 8S is next to the 7, but a 7 that joins A to 6 opens the tunnel and shuts 8S.
    late_seven = spades(
        "8S JOKER", "7S", "KS", laid="AS-6S", joker="pair", ace_king="tunnel", lay_sevens=False
    )
    late_seven.refuses(joker("7S", "8S"), "card_not_next_to_joker")


def test_a_joker_on_a_removed_cards_slot_stays_there_and_leaves_play():
    round_ = spades("KS JOKER", "AS", "2S", joker="alone", eliminated_hand="removed")
    round_.act(joker("6S"))
    assert (how_laid(round_)["6S"], open_in(round_)) == ("stand_in", "5S 8S")
    assert [round_.hand(seat) for seat in range(3)] == ["KS", "AS", "2S"]


@pytest.mark.parametrize(("hand", "action"), [("", joker("6S")), ("5S", joker("6S", "5S"))])
def test_a_seat_goes_out_with_a_joker_play_only_with_joker_finish(hand, action):
    hands = (f"{hand} JOKER", "6S", "AS")
    assert spades(*hands, joker="either").act(action).seats("state")[0] == "finished"
    spades(*hands, joker="either", joker_finish=False).refuses(action, "joker_cannot_finish")


def test_a_hand_that_still_holds_the_joker_is_not_empty():
    assert spades("6S JOKER", "AS", "2S", joker="alone").act(play("6S")).seats("rank")[0] is None


@pytest.mark.parametrize("rules", [{"joker": "pair"}, {"joker": "alone", "joker_finish": False}])
def test_a_seat_with_only_the_joker_can_only_pass_under_pair_or_without_joker_finish(rules):
    spades("JOKER", "6S", "AS", blocking=False, **rules).offers_only(PASS)


def test_a_null_card_may_be_left_out():
    round_ = spades("KS JOKER", "6S", "AS", joker="alone").act({"type": "joker", "slot": "6S"})
    assert round_.events()[0]["card"] is None
