from random import Random

import pytest

from games.cpu.sevens.habits import easy, normal
from tests.cpu.sevens.views import choices, random_turns, view
from tests.engine.sevens.positions import PASS, joker, play


@pytest.mark.parametrize("player", [easy, normal])
def test_only_strong_blocks(player):
    could_block = [
        seen
        for seed in range(12)
        for _, seen in random_turns(seed)
        if PASS in seen.legal_actions and len(seen.legal_actions) > 1
    ]
    assert len(could_block) > 50
    assert all(PASS not in choices(player, seen) for seen in could_block)


@pytest.mark.parametrize("player", [easy, normal])
def test_no_events_are_needed(player):
    for seed in range(8):
        for _, seen in random_turns(seed):
            assert player(seen._replace(events=None), Random(1)) in seen.legal_actions


def test_normal_plays_where_its_own_cards_follow():
    assert choices(normal, view("6S 8H QH KD", laid="8D-QD")) == [play("8H")]


def test_normal_follows_its_cards_through_the_tunnel():
    seen = view("KS 9S 8H", laid="AS-6S", ace_king="tunnel")
    assert choices(normal, seen) == [play("KS")]


def test_normal_turns_the_tunnel_that_brings_its_own_card_nearer():
    seen = view("AS 9S AH KH", laid="2S-6S 2H-6H", ace_king="tunnel")
    assert choices(normal, seen) == [play("AH")]


def test_normal_holds_back_the_card_that_helps_others_most():
    assert choices(normal, view("6S QD", laid="8D-JD")) == [play("QD")]


def test_normal_sheds_the_joker_toward_its_own_cards():
    assert choices(normal, view("6S 5S QH JOKER", joker="alone")) == [joker("8H")]
    assert choices(normal, view("KS 9H JOKER", joker="either")) == [joker("8H", "9H")]
