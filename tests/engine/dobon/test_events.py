import pytest

from games.engine.dobon import view
from tests.engine.dobon.positions import BIG, CALL, DRAW, PASS, REACH, dealt, play, position

VIEWERS = (0, 1, 2, None)


def played(cards, suit, penalty=0, seat=0):
    fields = {"cards": cards.split(), "suit": suit, "penalty": penalty}
    return {"type": "cards_played", "seat": seat, **fields}


def drew(count, reason, cards=None):
    return {"type": "cards_drawn", "seat": 0, "count": count, "reason": reason, "cards": cards}


def offered(**rules):
    return position("QS 6H 6D", BIG, "3D 4H 5C", **rules).act(play("QS"))


def test_the_table_as_a_seat_sees_it():
    assert offered().table(2) == {
        "dealer": 2,
        "turn": 2,
        "phase": "dobon",
        "hand": ["4H", "3D", "5C"],
        "hand_sum": 12,
        "hand_points": 12,
        "drawn": None,
        "seats": [{"cards": count, "reach": False} for count in (2, 2, 3)],
        "top": "QS",
        "suit": "S",
        "direction": "clockwise",
        "penalty": 0,
        "stock": 5,
        "discards": ["9S", "QS"],
    }


def test_a_hands_sum_counts_numbers_and_its_points_count_what_it_would_cost():
    assert view.own_part(["AS", "8H", "KD", "3C"]) == {
        "hand": ["AS", "8H", "KD", "3C"],
        "hand_sum": 25,
        "hand_points": 53,
    }
    assert (offered().table(None)["hand_sum"], offered().table(None)["hand_points"]) == (None, None)


def test_only_the_seat_being_offered_dobon_sees_whose_turn_it_is():
    assert [offered().table(viewer)["turn"] for viewer in VIEWERS] == [None, None, 2, None]


def test_phase_return_is_public():
    round_ = offered(dobon_return=True).act(CALL)
    assert [round_.table(viewer)["turn"] for viewer in VIEWERS] == [0] * 4


def test_in_phase_over_it_is_nobodys_turn():
    round_ = offered().act(CALL)
    assert [round_.table(viewer)["turn"] for viewer in VIEWERS] == [None] * 4


def test_drawn_is_set_only_in_its_phase_and_for_the_seat_that_drew():
    round_ = position("4H", stock="6S", free_draw=True).act(DRAW)
    assert [round_.table(viewer)["drawn"] for viewer in VIEWERS] == ["6S", None, None, None]
    assert round_.act(PASS).table(1)["drawn"] is None


def test_round_started_shows_ones_own_hand_and_the_top_card():
    started = {"type": "round_started", "round": 1, "dealer": 2, "hand": None, "top": "3H"}
    assert dealt().events(None) == [started]
    assert dealt().events(1) == [started | {"hand": ["2S", "5S", "8S", "JS", "AH"]}]


def test_cards_played_has_the_cards_in_order_and_the_suit_to_follow():
    assert position("QS QH QC 4C 5C").act(play("QS QC QH")).events() == [played("QS QC QH", "H")]
    assert position("8S 4C 5C").act(play("8S", "D")).events() == [played("8S", "D")]


def test_cards_played_has_the_penalty_that_will_be_pending_if_nobody_calls():
    round_ = position("2H 4C 5C", "2D", discards="2S", state={"penalty": 2}).act(play("2H"))
    assert (round_.events(), round_.table()["penalty"]) == ([played("2H", "H", 4)], 2)


def test_a_last_2_adds_nothing_to_the_penalty():
    assert position("2S").act(play("2S")).events()[0] == played("2S", "S", 0)


def test_a_useless_draw_is_followed_by_passed_and_only_the_seat_sees_the_card():
    round_, passed = position("4H", stock="6D").act(DRAW), {"type": "passed", "seat": 0}
    assert round_.events(0) == [drew(1, "turn", ["6D"]), passed]
    assert round_.events(1) == round_.events(None) == [drew(1, "turn"), passed]


def test_a_draw_of_nothing_has_count_0():
    round_ = position("4H", stock="").act(DRAW)
    assert round_.events(0) == [drew(0, "turn", []), {"type": "passed", "seat": 0}]


def test_a_pass_from_phase_drawn_is_public():
    round_ = position("4H", stock="5D").act(DRAW)
    assert round_.events() == [drew(1, "turn")]
    assert round_.act(PASS).events() == [{"type": "passed", "seat": 0}]


def test_reshuffled_comes_before_a_penalty_draw_which_is_not_followed_by_passed():
    round_ = position("4H", stock="6D", discards="3H 5H 7H 2S", state={"penalty": 2}).act(DRAW)
    assert round_.events() == [{"type": "reshuffled", "stock": 3}, drew(2, "penalty")]
    assert (round_.table()["stock"], "6D" in round_.hand(0)) == (2, True)


def test_reach_declared_comes_between_the_play_and_its_effect():
    reach, skipped = {"type": "reach_declared", "seat": 0}, {"type": "skipped", "seat": 1}
    assert position("AS 5H").act(play("AS")).events() == [played("AS", "S"), reach, skipped]
    assert position("AS 5H", auto_reach=False).act(play("AS"), REACH).events() == [reach, skipped]


def test_a_missed_reach_is_drawn_before_the_effect():
    round_ = position("JS 5H", auto_reach=False).act(play("JS"), PASS)
    reversed_ = {"type": "reversed", "direction": "counterclockwise"}
    assert round_.events() == [drew(1, "missed_reach"), reversed_]


def test_dobon_passed_names_the_seat_to_that_seat_alone():
    round_ = offered().act(PASS)
    seen = [round_.events(viewer) for viewer in VIEWERS]
    assert seen == [[{"type": "dobon_passed", "seat": seat}] for seat in (None, None, 2, None)]


def test_dobon_called_shows_the_hand_and_whether_it_is_a_return():
    round_, called = offered(dobon_return=True).act(CALL), {"type": "dobon_called"}
    assert round_.events() == [called | {"seat": 2, "cards": ["4H", "3D", "5C"], "returned": False}]
    assert round_.act(CALL).events()[0] == called | {
        "seat": 0,
        "cards": ["6H", "6D"],
        "returned": True,
    }


def test_a_return_that_is_let_go_is_a_dobon_passed():
    round_ = offered(dobon_return=True).act(CALL, PASS)
    assert round_.event_types() == ["dobon_passed", "round_ended"]


@pytest.mark.parametrize("viewer", VIEWERS)
def test_round_ended_has_the_result_every_hand_and_the_viewers_table(viewer):
    round_ = offered().act(CALL)
    assert round_.events(viewer)[-1] == {
        "type": "round_ended",
        "round": 1,
        "winner": 2,
        "ending": "dobon",
        "caught": 0,
        "points": [-12, -20, 32],
        "hands": [["6H", "6D"], ["KD", "KC"], ["4H", "3D", "5C"]],
        "table": round_.table(viewer),
    }
