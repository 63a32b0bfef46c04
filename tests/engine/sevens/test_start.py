import pytest

from games.engine.cards import DECK
from games.engine.sevens.game import SEVENS
from tests.engine.matches import random_match
from tests.engine.sevens.positions import PASS, dealt, how_laid, open_in, play


def test_three_to_five_seats_and_one_three_or_five_rounds():
    assert (list(SEVENS.players.values), SEVENS.players.default) == ([3, 4, 5], 4)
    assert (list(SEVENS.rounds.values), SEVENS.rounds.default) == ([1, 3, 5], 1)


def test_the_options_and_their_values_with_the_default_first():
    assert {option.key: list(option.values) for option in SEVENS.options} == {
        "pass_limit": ["3", "1", "2", "5", "unlimited"],
        "seven_bonus": [False, True],
        "blocking": [True, False],
        "lay_sevens": [True, False],
        "eliminated_hand": ["laid", "removed"],
        "joker": ["none", "alone", "pair", "either"],
        "joker_finish": [True, False],
        "ace_king": ["ends", "tunnel", "wrap"],
        "starter": ["diamond_seven", "last_winner", "after_dealer"],
    }
    assert SEVENS.rules() == {option.key: next(iter(option.values)) for option in SEVENS.options}


def test_the_four_presets():
    assert {preset.id: preset.changes for preset in SEVENS.presets} == {
        "basic": {},
        "joker": {"joker": "alone"},
        "tunnel": {"ace_king": "tunnel"},
        "joker_tunnel": {"joker": "alone", "ace_king": "tunnel"},
    }


@pytest.mark.parametrize(
    ("players", "joker", "counts"),
    [
        (3, "none", [18, 17, 17]),
        (4, "none", [13, 13, 13, 13]),
        (4, "alone", [14, 13, 13, 13]),
        (5, "pair", [11, 11, 11, 10, 10]),
    ],
)
def test_the_whole_deck_is_dealt_and_some_seats_get_one_card_more(players, joker, counts):
    assert dealt(players, joker=joker, lay_sevens=False).seats("cards") == counts


def test_the_deal_moves_one_seat_clockwise_each_round():
    played = random_match(SEVENS, "dealers", players=4, rounds=5)
    dealers = list({match.round: match.table(None)["dealer"] for match in played.states}.values())
    assert dealers == [(dealers[0] + later) % 4 for later in range(5)]


def test_with_lay_sevens_every_seven_goes_to_the_table():
    round_ = dealt()
    assert how_laid(round_) == dict.fromkeys(["7S", "7H", "7D", "7C"], "start")
    assert round_.seats("cards") == [12, 12, 12, 12]


@pytest.mark.parametrize("lay_sevens", [True, False])
@pytest.mark.parametrize("seat", range(4))
def test_the_seat_that_was_dealt_7d_takes_the_first_turn(seat, lay_sevens):
    deck = [card for card in DECK if card != "7D"]
    deck.insert(seat, "7D")
    assert dealt(deck=deck, lay_sevens=lay_sevens).turn == seat


def test_without_lay_sevens_7d_is_the_only_open_slot_and_the_only_action():
    round_ = dealt(lay_sevens=False, joker="alone")
    assert "JOKER" in round_.hand(0)
    assert [slot["card"] for slot in round_.table()["open"]] == ["7D"]
    round_.offers_only(play("7D"))
    round_.refuses(PASS, "must_open")


def test_a_suit_without_its_seven_is_open_only_at_the_seven():
    round_ = dealt(lay_sevens=False).act(play("7D"))
    assert [open_in(round_, suit) for suit in "SHDC"] == ["7S", "7H", "6D 8D", "7C"]
    assert how_laid(round_) == {"7D": "play"}


@pytest.mark.parametrize(("limit", "passes"), [("1", 1), ("2", 2), ("3", 3), ("5", 5)])
def test_each_seat_starts_with_the_pass_limit(limit, passes):
    assert dealt(pass_limit=limit).seats("passes_left") == [passes] * 4


def test_seven_bonus_gives_a_pass_for_each_seven_laid_out():
    deck = ["7S", "7H", "7D", "7C", *(card for card in DECK if card[0] != "7")]
    assert dealt(3, deck, seven_bonus=True).seats("passes_left") == [5, 4, 4]


def test_seven_bonus_does_nothing_without_lay_sevens():
    assert dealt(seven_bonus=True, lay_sevens=False).seats("passes_left") == [3] * 4


def test_seven_bonus_does_nothing_with_unlimited_passes():
    assert dealt(seven_bonus=True, pass_limit="unlimited").seats("passes_left") == [None] * 4


@pytest.mark.parametrize("starter", ["diamond_seven", "last_winner", "after_dealer"])
@pytest.mark.parametrize("lay_sevens", [True, False])
def test_who_starts_is_a_house_rule_that_needs_the_sevens_laid(starter, lay_sevens):
    rules = SEVENS.rules(None, {"starter": starter, "lay_sevens": lay_sevens})
    played, winner = random_match(SEVENS, "starter", players=4, rounds=5, rules=rules), None
    for match, events in zip(played.states, played.events, strict=True):
        for event in events:
            if event.public["type"] == "round_ended":
                winner = event.public["ranks"].index(1)
            if event.public["type"] == "round_started":
                holder = next(seat for seat, own in event.own.items() if "7D" in own["hand"])
                expected = {
                    "diamond_seven": holder,
                    "last_winner": holder if winner is None else winner,
                    "after_dealer": (event.public["dealer"] + 1) % 4,
                }
                assert match.to_move == (expected[starter] if lay_sevens else holder)
