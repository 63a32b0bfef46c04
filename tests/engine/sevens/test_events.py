import pytest

from tests.engine.sevens.positions import PASS, cards, dealt, joker, play, position


def seat_event(round_, type_, seat, **fields):
    return {"type": type_, "seat": seat, "open": round_.table()["open"], **fields}


def test_the_table_as_a_seat_sees_it():
    laid = "AH-KH AD-KD AC-KC"
    round_ = position("JOKER 6S AS", "2S", "3S", laid=f"{laid} 8S-KS", joker="alone")
    table = round_.act(*[PASS] * 6).table(0)
    assert [slot["card"] for slot in table["laid"]] == cards(f"7S-KS {laid}")
    seat = {"passes_left": 1, "passes_used": 2, "state": "playing", "rank": None}
    assert table | {"laid": table["laid"][:2]} == {
        "dealer": 2,
        "turn": 0,
        "hand": ["AS", "6S", "JOKER"],
        "seats": [seat | {"cards": count} for count in (3, 1, 1)],
        "laid": [{"card": "7S", "how": "start"}, {"card": "8S", "how": "play"}],
        "open": [{"card": "6S", "circuits": 2, "stalled": True}],
    }


def test_a_watcher_sees_the_same_table_with_no_hand():
    assert dealt().table(None) == dealt().table(1) | {"hand": None}


def test_round_started_shows_ones_own_hand_as_dealt_and_every_count():
    started = {"type": "round_started", "round": 1, "dealer": 3, "cards": [13] * 4, "hand": None}
    hand = cards("AS 5S 9S KS 4H 8H QH 3D 7D JD 2C 6C 10C")
    assert dealt().events(0)[0] == started | {"hand": hand}
    assert dealt().events(None)[0] == started


def test_seven_laid_follows_for_each_seven_in_card_order():
    round_ = dealt()
    assert round_.events()[1:] == [
        seat_event(round_, "seven_laid", seat, card=card)
        for seat, card in [(2, "7S"), (3, "7H"), (0, "7D"), (1, "7C")]
    ]


def test_without_lay_sevens_the_deal_is_the_only_event():
    assert dealt(lay_sevens=False).event_types() == ["round_started"]


def test_card_played_has_the_slots_that_are_open_afterwards():
    round_ = position("6S AH", "2H", "3H").act(play("6S"))
    assert round_.events() == [seat_event(round_, "card_played", 0, card="6S")]
    assert round_.events()[0]["open"][0] == {"card": "5S", "circuits": 0, "stalled": False}


@pytest.mark.parametrize(("slot", "card", "taken_by"), [("6S", "5S", 2), ("8S", None, None)])
def test_joker_played_says_who_took_it_or_that_it_stands_in(slot, card, taken_by):
    round_ = position("5S AH JOKER", "2H", "6S", joker="either").act(joker(slot, card))
    fields = {"slot": slot, "card": card, "taken_by": taken_by}
    assert round_.events() == [seat_event(round_, "joker_played", 0, **fields)]


@pytest.mark.parametrize(("limit", "left"), [("3", 2), ("unlimited", None)])
@pytest.mark.parametrize("hand", ["6S", "AS"])
def test_passed_looks_the_same_whether_or_not_the_seat_could_play(hand, limit, left):
    round_ = position(hand, "2H", "3H", pass_limit=limit).act(PASS)
    assert round_.events() == [seat_event(round_, "passed", 0, passes_left=left)]


def test_eliminated_stands_in_place_of_passed_and_shows_a_laid_hand():
    round_ = position("AS KH JOKER", "2H", "3H", passes=[0, 3, 3], joker="pair").act(PASS)
    shown = ["AS", "KH", "JOKER"]
    assert round_.events() == [seat_event(round_, "eliminated", 0, rank=3, cards=shown)]


def test_eliminated_shows_a_removed_hand_to_that_seat_alone():
    round_ = position("AS", "2H", "3H", passes=[0, 3, 3], eliminated_hand="removed").act(PASS)
    seen = [round_.events(viewer)[0]["cards"] for viewer in (0, 1, 2, None)]
    assert seen == [["AS"], None, None, None]


def test_finished_follows_the_last_card():
    round_ = position("6S", "2H", "3H").act(play("6S"))
    assert round_.events() == [
        seat_event(round_, "card_played", 0, card="6S"),
        seat_event(round_, "finished", 0, rank=1),
    ]


@pytest.mark.parametrize("viewer", [None, 0, 2])
def test_round_ended_comes_last_with_the_result_and_the_viewers_table(viewer):
    round_ = position("AS", "6S", "3H KC", passes=[0, 3, 3], eliminated_hand="removed")
    played, finished, ended = round_.act(PASS, play("6S")).events(viewer)
    assert (played["open"], finished["open"]) == ([], [])
    assert ended == {
        "type": "round_ended",
        "round": 1,
        "ranks": [3, 1, 2],
        "points": [0, 2, 1],
        "hands": [[], [], ["3H", "KC"]],
        "table": round_.table(viewer),
    }
