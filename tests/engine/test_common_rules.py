"""What both games share: cards, the deal, practice matches and scores."""

from dataclasses import replace
from hashlib import sha256

import pytest
from pydantic import ValidationError

from games.engine import shuffle
from games.engine.cards import DECK, NUMBER, in_order
from games.engine.choices import BadChoice, resolve_rules
from games.engine.match import Setup, ranks, start
from games.engine.registry import GAMES
from tests.engine.matches import random_match

SEVENS, DOBON = GAMES["sevens"], GAMES["dobon"]
SEED = "0123456789abcdef" * 4


def digest(text):
    return sha256(text.encode()).hexdigest()


def dobon(seed=SEED, players=4, deck=None):
    return start(Setup(DOBON, players, 3, DOBON.rules(), seed, deck))[0]


def assert_dealt_from(match, deck):
    dealer, players = match.table(None)["dealer"], match.setup.players
    hands, dealt = [[] for _ in range(players)], match.setup.rules["hand_size"] * players
    for place, card in enumerate(deck[:dealt]):
        hands[(dealer + 1 + place) % players].append(card)
    assert [match.table(seat)["hand"] for seat in range(players)] == list(map(in_order, hands))
    assert [match.table(None)["top"], *match.state.stock] == list(deck[dealt:])


def test_a_ranks_number_runs_from_ace_1_to_king_13():
    assert [NUMBER[card] for card in ("AS", "2H", "10D", "JC", "QS", "KH")] == [
        1,
        2,
        10,
        11,
        12,
        13,
    ]


def test_cards_are_listed_by_suit_then_number_with_the_joker_last():
    listed = ["2S", "10S", "KS", "AH", "7D", "AC", "JOKER"]
    assert in_order(sorted(listed)) == listed


@pytest.mark.parametrize("card", ["7d", "D7", "1S", "11S", "7D\n", "joker", "", 7, None])
def test_a_card_is_its_rank_then_its_suit_and_nothing_else(card):
    with pytest.raises(ValidationError):
        SEVENS.parse_action({"type": "play", "card": card})


def test_a_null_key_that_is_left_out_is_filled_in():
    assert SEVENS.parse_action({"type": "joker", "slot": "6S"})["card"] is None
    assert DOBON.parse_action({"type": "play", "cards": ["6S"]})["suit"] is None


def test_the_commitment_is_the_sha_256_of_the_seed():
    known = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert shuffle.commitment("abc") == known


@pytest.mark.parametrize("players", range(3, 8))
def test_the_first_dealer_comes_from_the_seed(players):
    expected = int(digest(f"{SEED}:dealer"), 16) % players
    assert dobon(players=players).table(None)["dealer"] == expected


@pytest.mark.parametrize("seed", [SEED, "れんしゅう"])
def test_each_rounds_deck_is_in_hash_order_and_dealt_from_after_the_dealer(seed):
    states = random_match(DOBON, seed, rounds=3).states
    for round_ in (1, 2, 3):
        first = next(match for match in states if match.round == round_)
        assert_dealt_from(first, sorted(DECK, key=lambda card: digest(f"{seed}:{round_}:{card}")))


def test_with_a_practice_deck_the_last_seat_deals_and_seat_0_gets_the_top_card():
    for seed in "abc":
        match = dobon(seed, deck=DECK)
        assert (match.table(0)["dealer"], match.table(0)["hand"][0]) == (3, "AS")
        assert_dealt_from(match, DECK)


def test_a_practice_deck_serves_round_1_only():
    states = random_match(DOBON, SEED, rounds=3, deck=DECK).states
    second = next(match for match in states if match.round == 2)
    assert_dealt_from(second, shuffle.shuffled(SEED, 2, DECK))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_next_round_is_dealt_at_once_and_a_score_is_the_sum_of_points(game):
    played = random_match(game, "scores", rounds=3)
    batches = [[event.public for event in events] for events in played.events]
    endings = [[e for e in batch if e["type"].startswith("round_")] for batch in batches[1:]]
    endings = [batch for batch in endings if batch]
    assert [[(e["type"], e["round"]) for e in batch] for batch in endings] == [
        [("round_ended", 1), ("round_started", 2)],
        [("round_ended", 2), ("round_started", 3)],
        [("round_ended", 3)],
    ]
    points = zip(*(batch[0]["points"] for batch in endings), strict=True)
    assert played.states[-1].scores == [sum(seat) for seat in points]


def test_equal_scores_share_a_rank():
    assert ranks([5, -2, 5, 0]) == [1, 4, 1, 3]


def test_a_change_of_rules_goes_on_top_of_the_preset():
    rules = resolve_rules(SEVENS, "joker_tunnel", {"joker": "pair", "blocking": None})
    assert rules == SEVENS.rules() | {"joker": "pair", "ace_king": "tunnel"}


def test_the_pass_limit_may_be_given_as_a_number():
    assert resolve_rules(SEVENS, None, {"pass_limit": 5})["pass_limit"] == "5"


@pytest.mark.parametrize(
    "changes", [{"pass_limit": True}, {"pass_limit": 3.0}, {"pass_limit": 4}, {"blocking": 1}]
)
def test_a_value_that_only_resembles_a_choice_is_refused(changes):
    with pytest.raises(BadChoice, match="must be one of"):
        resolve_rules(SEVENS, None, changes)


@pytest.mark.parametrize(
    ("phase", "kind"),
    [
        ("play", "turn"),
        ("drawn", "turn"),
        ("dobon", "secret_offer"),
        ("return", "offer"),
        ("reach", "reach"),
    ],
)
def test_each_phase_of_dobon_runs_on_its_own_clock(phase, kind):
    match = dobon()
    assert match._replace(state=replace(match.state, phase=phase)).decision_kind == kind
