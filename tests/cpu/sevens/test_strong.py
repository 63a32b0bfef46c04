"""In the chosen positions one rival is left, and a solver confirms which move is best."""

from random import Random

import pytest

from games.cpu.sevens import policy
from games.cpu.sevens.players import SEVENS_PLAYERS, advise
from games.cpu.sevens.yardsticks import greedy
from games.engine.sevens.game import SEVENS
from tests.cpu.sevens.solver import worth
from tests.cpu.sevens.views import choices, endgame, random_turns, view, view_in
from tests.engine.matches import action_key
from tests.engine.sevens.positions import PASS, joker, play

strong = SEVENS_PLAYERS.levels["strong"]


def duel(mine, theirs, laid, passes, **rules):
    """The third seat was eliminated, so the winner gets 2 points and the loser 1."""
    return endgame(mine, theirs, "", laid=laid, passes=[*passes, 0], eliminated=[2], **rules)


def assert_finds(state, action):
    others = [each for each in SEVENS.legal_actions(state) if each != action]
    assert worth(state, action) > max(worth(state, each) for each in others)
    assert choices(strong, view_in(state), tries=3) == [action]


def test_it_blocks_when_that_wins():
    assert_finds(duel("JS KS", "QS", "AS-10S", (1, 0)), PASS)


def test_it_does_not_block_when_that_loses_the_race():
    assert_finds(duel("AS 2S", "QS KS", "3S-JS", (1, 2)), play("2S"))


def test_it_does_not_block_where_it_would_be_eliminated_for_it():
    def eliminated_after(action):
        state, _ = SEVENS.apply(start, action)
        while state.turn is not None:
            player = greedy if state.turn else strong
            state, _ = SEVENS.apply(state, player(view_in(state), Random(1)))
        return 0 in state.eliminated

    start = duel("9S QS", "AS 10S JS KS", "2S-8S", (1, 3))
    assert eliminated_after(PASS)
    assert not eliminated_after(play("9S"))
    assert choices(strong, view_in(start)) == [play("9S")]


def test_it_plays_the_joker_where_it_frees_its_own_card():
    assert_finds(duel("KS JOKER", "QS 3S 2S AS", "4S-JS", (0, 3), joker="alone"), joker("QS"))


@pytest.mark.parametrize("mode", ["pair", "either"])
def test_it_goes_out_with_a_joker_pair(mode):
    assert_finds(duel("KS JOKER", "QS", "AS-JS", (3, 3), joker=mode), joker("QS", "KS"))


def test_it_sheds_a_joker_that_it_may_not_finish_with():
    state = duel("AS JOKER", "KS", "2S-QS", (0, 3), joker="alone", joker_finish=False)
    assert_finds(state, joker("KS"))


@pytest.mark.parametrize(("ace_king", "best"), [("ends", PASS), ("tunnel", play("2S"))])
def test_it_gives_up_a_block_when_the_tunnel_leads_to_its_king(ace_king, best):
    assert_finds(duel("2S KS", "AS QS", "3S-JS", (1, 0), ace_king=ace_king), best)


def test_it_does_not_turn_the_tunnel_against_its_own_card():
    assert_finds(duel("AS 10S", "JS QS KS", "2S-9S", (0, 3), ace_king="tunnel"), play("10S"))


def test_it_waits_for_the_rival_to_be_eliminated_when_its_own_way_may_be_removed():
    assert_finds(duel("JS AS", "QS KS", "3S-10S", (2, 0), eliminated_hand="removed"), PASS)


def test_advice_allows_for_a_card_that_may_have_been_removed():
    # AS waits for 2S, which is either of the rival's two cards or the one that was removed.
    def value(laid, **rules):
        seen = view_in(duel("AS", "QS KS", laid, (1, 3), **rules))
        return advise(seen, Random(1))[0].value

    assert value("2S-JS") == pytest.approx(2)
    assert 1.1 < value("3S-JS", eliminated_hand="removed") < 1.7


def test_advice_gives_the_points_of_a_decided_endgame():
    advice = advise(view_in(duel("JS KS", "QS", "AS-10S", (1, 0))), Random(1))
    assert advice == [(PASS, pytest.approx(2)), (play("JS"), pytest.approx(1, abs=0.05))]


def some_views(rounds, every):
    return [seen for seed in range(rounds) for _, seen in list(random_turns(seed))[::every]]


def test_the_same_view_and_generator_give_the_same_choice():
    for seen in some_views(3, 16):
        reordered = seen._replace(legal_actions=seen.legal_actions[::-1])
        assert strong(seen, Random(5)) == strong(reordered, Random(5))


def test_a_forced_move_needs_no_network(monkeypatch):
    monkeypatch.delattr(policy, "think")
    assert choices(strong, view("KS")) == [PASS]


def test_advice_values_every_legal_action_once_best_first():
    views = some_views(3, 19)
    assert {len(seen.legal_actions) > 1 for seen in views} == {False, True}
    for seen in views:
        actions, values = zip(*advise(seen, Random(1)), strict=True)
        assert sorted(map(action_key, actions)) == sorted(map(action_key, seen.legal_actions))
        assert list(values) == sorted(values, reverse=True)
        assert 0 <= values[-1] <= values[0] <= len(seen.table["seats"]) - 1
