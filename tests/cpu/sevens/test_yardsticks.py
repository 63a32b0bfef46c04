from collections import Counter
from random import Random

import pytest

from games.cpu.sevens.rows import Beyond, Sight, paths
from games.cpu.sevens.yardsticks import (
    blocker,
    blocker_score,
    gatekeeper,
    greedy,
    greedy_score,
    random,
)
from games.engine.sevens.slots import ROW, open_in_row
from tests.cpu.sevens.views import choices, view, view_in
from tests.engine.sevens.positions import PASS, joker, play, position


@pytest.mark.parametrize(
    ("hand", "laid", "slot", "ace_king", "expected"),
    [
        ("8S", "", "8S", "ends", (0, 0, 5)),
        ("8S 10S QS", "", "8S", "ends", (2, 2, 1)),
        ("6H AH", "4H 3H", "6H", "ends", (1, 2, 0)),
        ("KS", "8S-QS", "KS", "ends", (0, 0, 0)),
        ("KS JS", "AS-8S", "KS", "tunnel", (1, 1, 2)),
        ("9S JS", "AS-8S", "9S", "wrap", (1, 1, 2)),
    ],
)
def test_the_cards_beyond_a_slot(hand, laid, slot, ace_king, expected):
    assert Sight.of(view(hand, laid=laid, ace_king=ace_king)).beyond(slot) == expected


@pytest.mark.parametrize("ace_king", ["ends", "tunnel", "wrap"])
def test_paths_start_at_the_engines_open_slots(ace_king):
    for row in range(ROW + 1):
        assert sum({1 << path[0] for path in paths(row, ace_king)}) == open_in_row(row, ace_king)


@pytest.mark.parametrize(
    ("beyond", "for_greedy", "for_blocker"),
    [((2, 2, 1), 13, 19), ((1, 0, 4), 4, 0), ((0, 0, 3), -3, -9), ((0, 0, 0), 0, 6)],
)
def test_scores(beyond, for_greedy, for_blocker):
    assert greedy_score(Beyond(*beyond)) == for_greedy
    assert blocker_score(Beyond(*beyond)) == for_blocker


def test_random_is_uniform_and_never_blocks():
    seen, rng = view("6S 8H 8D 2H"), Random(1)
    counts = Counter(random(seen, rng).get("card") for _ in range(900))
    assert counts.keys() == {"6S", "8H", "8D"}
    assert min(counts.values()) > 250


def test_greedy_counts_own_cards_and_blocker_minds_how_far_off_they_are():
    seen = view("8S 9S 10S 8H KH")
    assert choices(greedy, seen) == [play("8S")]
    assert choices(blocker, seen) == [play("8H")]


@pytest.mark.parametrize("player", [greedy, blocker])
def test_ties_go_to_the_first_card_however_the_actions_are_listed(player):
    seen = view("8S 9S 6H 5H")
    assert choices(player, seen._replace(legal_actions=seen.legal_actions[::-1])) == [play("8S")]


@pytest.mark.parametrize(
    ("card", "laid", "passes", "blocks"),
    [("JS", "8S-10S", 2, True), ("JS", "8S-10S", 1, False), ("QS", "8S-JS", 3, False)],
)
def test_blocker_passes_at_minus_six_with_two_passes(card, laid, passes, blocks):
    seen = view(card, laid=laid, passes=[passes, 3, 3, 3])
    assert choices(blocker, seen) == [PASS if blocks else play(card)]
    assert choices(greedy, seen) == [play(card)]


def test_blocker_blocks_only_where_the_rules_let_it():
    assert choices(blocker, view("8S", pass_limit="unlimited")) == [PASS]
    assert choices(blocker, view("8S", blocking=False)) == [play("8S")]


@pytest.mark.parametrize("player", [greedy, blocker])
def test_the_joker_is_a_last_resort(player):
    assert choices(player, view("8S 9S JOKER", joker="alone")) == [play("8S")]
    assert choices(player, view("9S JOKER", joker="alone")) == [joker("6S")]


@pytest.mark.parametrize(
    ("hand", "rivals_hold", "passes", "expected"),
    [
        ("8H KH JS", "2C 3C 4C", 3, play("JS")),
        ("8H KH 6D", "2C 3C 4C", 3, play("8H")),
        ("8H 6D KS", "2C 3C 4C", 1, PASS),
        ("8H KS QS", "2C 3C 4C", 0, play("8H")),
        ("8H KS QS", "2C 3C", 3, play("8H")),
    ],
)
def test_gatekeeper_sits_on_cards_near_a_seven(hand, rivals_hold, passes, expected):
    state = position(hand, rivals_hold, "JC QC KC", laid="8S-10S", passes=[passes, 3, 3]).state
    assert choices(gatekeeper, view_in(state)) == [expected]
