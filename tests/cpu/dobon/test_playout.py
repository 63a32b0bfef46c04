"""The stripped-down rules against the engine's, and the reading against the real hands."""

from random import Random

import pytest

from games.cpu.dobon.actions import carry_out, move_of
from games.cpu.dobon.bits import members, set_of, sum_of
from games.cpu.dobon.opponent import greedy_move
from games.cpu.dobon.playout import NOBODY, go_out, make, moves_of, score
from games.cpu.dobon.position import known_round
from games.cpu.dobon.sampling import Sampler
from games.cpu.dobon.simple import greedy, random
from games.engine.cards import DECK, ORDER
from games.engine.dobon.game import DOBON
from games.engine.shuffle import reshuffled
from tests.cpu.dobon.positions import (
    CALL,
    DRAW,
    EVERY_RULE_SET,
    PASS,
    REACH,
    Table,
    anything,
    play,
)


def open_round(table):
    """The playout's form of the engine's state, hidden cards and coming reshuffles included."""
    state, round_ = table.match.state, known_round(table.view)
    coming = reshuffled(state.seed, state.round, state.reshuffles + 1, state.discards[:-1])
    round_.hands = [set_of(hand) for hand in state.hands]
    round_.stock, round_.order = set_of(state.stock), [ORDER[c] for c in state.stock + coming]
    return round_


def settled(table, action):
    """The engine after the action and the answers that a playout takes for granted."""
    after = Table.__new__(Table)
    after.match, after.events = table.match, table.events.copy()
    after.act(action)
    while after.match.to_move is not None:
        legal = after.match.legal_actions(after.match.to_move)
        granted = [each for each in (CALL, REACH) if each in legal] or legal * (legal == [PASS])
        if not granted:
            break
        after.act(granted[0])
    return after


def scores(round_):
    return [score(round_, seat) for seat in range(round_.seats)]


def readings(round_):
    return [
        (each.can[: each.size], each.likely[: each.size], each.uncalled, each.surprises)
        for each in round_.readings
    ]


def visible(round_):
    fields = "hands stock discards top suit turn step penalty played_by drawn"
    return [getattr(round_, field) for field in fields.split()]


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
def test_a_playout_follows_the_engine(rules):
    rng = Random(str(rules))
    for seats in (3, 4, 5, 6, 7):
        table = Table(seats, rules, f"{rules}{seats}")
        for _, view in zip(range(50), table.views(anything, rng), strict=False):
            round_, action = open_round(table), anything(view, rng)
            if view.table["phase"] in ("play", "drawn"):
                moves = [move_of(each) for each in view.legal_actions if each != CALL]
                assert sorted(moves_of(round_)) == sorted(moves)
                ending = round_.copy()
                go_out(ending)
                can_go_out = any(move[0] == round_.hands[view.you] for move in moves)
                assert (ending.winner == view.you) == can_go_out
            carry_out(round_, view, action)
            after = settled(table, action)
            if after.match.to_move is None:
                assert scores(round_) == after.match.scores
            else:
                assert round_.winner == NOBODY
                assert visible(round_) == visible(open_round(after))


@pytest.mark.parametrize("payer", ["everyone", "caught"])
@pytest.mark.parametrize("moves_before", [0, 1, 2])
@pytest.mark.parametrize("answer", [CALL, PASS])
def test_a_playout_scores_a_returned_dobon_as_the_engine_does(payer, moves_before, answer):
    hands = ["KS AS AH 5S 6S", "AD 2D 3D 2S 5D", "AC 2C 3C 4C 3H"]
    table = Table.dealt(hands, "9S", dobon_return=True, dobon_payer=payer)
    table.act(*[play("KS"), CALL][:moves_before])
    action = answer if moves_before else play("KS")
    round_ = open_round(table)
    carry_out(round_, table.view, action)
    assert scores(round_) == settled(table, action).match.scores


@pytest.mark.parametrize("preset", ["basic", "house"])
def test_a_playout_reads_the_table_as_the_events_do(preset):
    for deal in range(12):
        table = Table(4, DOBON.rules(preset), f"reading{deal}")
        for view in table.views(greedy, Random(0)):
            if view.table["phase"] != "play":
                continue
            round_, action = open_round(table), greedy(view, Random(0))
            assert greedy_move(round_) == move_of(action)
            make(round_, move_of(action))
            after = settled(table, action)
            if round_.winner == NOBODY and not round_.drawn:
                assert readings(round_) == readings(open_round(after))


def test_what_the_reading_rules_out_is_not_in_the_hand():
    ruled_out = 0
    for deal in range(25):
        table = Table(4, DOBON.rules(), f"sound{deal}")
        for _ in table.views(random, Random(deal)):
            round_ = open_round(table)
            for seat in set(range(4)) - {round_.turn}:
                possible, reading = 0, round_.readings[seat]
                for can in reading.can[: reading.size]:
                    possible |= can
                assert not round_.hands[seat] & ~possible
                assert not reading.uncalled >> sum_of(round_.hands[seat]) & 1
                ruled_out += 52 - possible.bit_count()
    assert ruled_out > 10_000


def test_samples_fit_a_draw_and_use_every_unseen_card_once():
    hands = ["5S 9H 9D 9C KD", "3H 4H 6D 7D KC", "10S 10H 10D JC QC"]
    table = Table.dealt(hands, "4S", stock="7C").act(play("5S"), DRAW, play("10S"))
    sampler = Sampler(known_round(table.view), Random(1))
    for _ in range(50):
        round_ = sampler.sample()
        drawer = [DECK[card] for card in members(round_.hands[1])]
        assert not [card for card in drawer if card[-1] == "S" or card[:-1] in ("5", "8")]
        assert [hand.bit_count() for hand in round_.hands] == [4, 6, 4]
        piles = [*round_.hands, round_.discards, round_.stock]
        assert sorted(card for pile in piles for card in members(pile)) == list(range(52))
        assert sorted(round_.order) == list(range(52))
