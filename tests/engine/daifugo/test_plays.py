"""What may be played, and why the rest is refused."""

import pytest

from games.engine.daifugo.game import DAIFUGO
from tests.engine.daifugo.positions import PASS, discard, give, play, position


def test_a_lead_lists_each_reading_once_and_no_pass():
    position("5H 6H JOKER").offers_only(
        *map(play, ["5H", "6H", "JOKER", "5H JOKER", "6H JOKER"]),
        play("5H 6H JOKER", "4"),
        play("5H 6H JOKER", "5"),
    )


def test_a_run_goes_up_to_2_and_does_not_wrap():
    round_ = position("KH AH 2H 3H")
    assert round_.allows(play("KH AH 2H"))
    round_.refuses(play("AH 2H 3H"), "not_a_set_or_run")


def test_a_face_may_be_left_out_where_only_one_reading_is_legal():
    unnamed = {"type": "play", "cards": ["JOKER", "6H", "5H"]}
    assert position("5H 6H JOKER").refusal(unnamed).reason == "face_required"
    round_ = position("4S 5S 6S 9S", "5H 6H JOKER 9H").act(play("4S 5S 6S"))
    state, _ = DAIFUGO.apply(round_.state, DAIFUGO.parse_action(unnamed))
    assert state.pile == {"seat": 1, "cards": ["5H", "6H", "JOKER"], "kind": "run", "face": "5"}


def test_two_spellings_of_a_play_are_one_action():
    low, high = play("5H 6H JOKER", "4"), play("5H 6H JOKER", "5")
    assert DAIFUGO.same_action(high, {"type": "play", "cards": ["JOKER", "6H", "5H"], "face": None})
    assert not DAIFUGO.same_action(low, high)
    assert not DAIFUGO.same_action(give("5H"), give("6H"))


HAND = "4H 5H 6H 7D 7C 7S KH 3S"


@pytest.mark.parametrize(
    ("lead", "action", "reason", "says"),
    [
        ("6S", play("9D"), "card_not_in_hand", "♦9"),
        ("6S 6D", play("7D 7D"), "card_repeated", "2回"),
        ("6S 6D", play("7D KH"), "not_a_set_or_run", "階段"),
        ("6S", play("KH", "Q"), "wrong_face", "Q"),
        ("6S 6D", play("KH"), "wrong_count", "2枚"),
        ("6S 6D 6C", play("4H 5H 6H"), "set_required", "3枚"),
        ("4S 5S 6S", play("7D 7C 7S"), "run_required", "3枚"),
        ("6S", play("6H"), "too_weak", "場の6"),
        ("JS", play("KH"), "too_weak_reversed", "場のJ"),
        ("JOKER", play("KH"), "joker_unbeaten", "ジョーカー"),
        ("6S", give("KH"), "nothing_to_give", "わたせません"),
        ("6S", discard("KH"), "nothing_to_discard", "すてられません"),
    ],
)
def test_a_refused_answer_has_a_reason_and_a_sentence(lead, action, reason, says):
    round_ = position(f"{lead} 2C", HAND, eleven_back=True).act(play(lead))
    round_.refuses(action, reason)
    assert says in round_.refusal(action).text.ja


def test_the_other_refusals():
    position(HAND).refuses(PASS, "must_lead")
    position(HAND, runs=False).refuses(play("4H 5H 6H"), "not_a_set")
    position(HAND, seven_pass=True).act(play("7D")).refuses(play("KH"), "must_give")
    position("10H 4H 5H", ten_discard=True).act(play("10H")).refuses(give("4H"), "must_discard")
    locked = position("4H 9S", "5H 9D", "6S 6H", suit_lock=True).act(play("4H"), play("5H"))
    locked.refuses(play("6S"), "suit_locked")
    assert "♥" in locked.refusal(play("6S")).text.en
