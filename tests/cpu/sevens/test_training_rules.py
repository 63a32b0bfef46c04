"""The trainer has its own fast copy of the rules. Here it plays move for move with the engine.

At each of the learner's turns, the network must get the same inputs from both.
"""

from contextlib import suppress
from random import Random

import numpy as np

from games.cpu.contract import view_of
from games.cpu.sevens.features import inputs_of
from games.cpu.sevens.policy import facts_of
from games.cpu.sevens.position import position_of
from games.engine import match as engine
from games.engine.sevens.game import SEVENS
from games.engine.sevens.slots import BIT, bits_of
from games.engine.shuffle import deal_out
from games.training.sevens.rounds import NEXT, PASS, PATH_SHIFT, SEATS, Rounds, random_rules

CARD_OF = {bit: card for card, bit in BIT.items()}


class OnlyTheEngineCanMove(Exception):
    """The one legal move is a joker and a card across A and K, which the trainer leaves out."""


class Lockstep(Rounds):
    """One round, in which every seat makes the same random move in both copies of the rules."""

    def __init__(self, seed):
        rng, self.random = np.random.default_rng(seed), Random(seed)
        rules, seats = random_rules(rng), self.random.randint(3, 5)
        deck = self.random.sample(SEVENS.cards(rules), len(SEVENS.cards(rules)))
        setup = engine.Setup(SEVENS, seats, 1, rules, "lockstep", deck)
        self.match, self.events = engine.start(setup)
        self.checks_inputs = seed % 5 == 0
        self.dealt = [bits_of(hand) for hand in deal_out(deck, seats, self.match.state.dealer)]
        super().__init__(rng, [rules], np.array([0]), np.array([seats]), None)

    def deal(self, seats):
        return np.array([[hand] for hand in self.dealt + [0] * (SEATS - len(self.dealt))])

    def rival_moves(self, turn):
        state, legal = self.match.state, self.match.legal_actions(turn.seat)
        assert (turn.seat, self.filled[0]) == (state.turn, state.filled)
        assert self.hands[: len(state.hands), 0].tolist() == state.hands
        if turn.seat == 0 and self.checks_inputs:
            self.assert_same_inputs(turn)
        offered = {move: action_of(move, turn) for move in np.flatnonzero(turn.legal[0])}
        if all(map(wraps_round, legal)):
            raise OnlyTheEngineCanMove
        assert all(each in offered.values() or wraps_round(each) for each in legal)
        assert all(each in legal for each in offered.values()) or not state.filled
        move = self.random.choice([move for move, each in offered.items() if each in legal])
        self.match, events = self.match.apply(offered[move])
        self.events += events
        return np.array([move])

    def assert_same_inputs(self, turn):
        in_play = inputs_of(facts_of(position_of(view_of(self.match, self.events))))
        for found, expected in zip(inputs_of(self.facts(turn, [0])), in_play, strict=True):
            assert found.tolist() == expected.tolist()


def action_of(move, turn):
    if move == PASS:
        return {"type": "pass"}
    kind, way = divmod(move, 8)
    slot = CARD_OF[turn.slots[0, way]]
    if kind == 0:
        return {"type": "play", "card": slot}
    card = CARD_OF[NEXT[turn.ids[0, way]] << PATH_SHIFT[way]] if kind == 2 else None
    return {"type": "joker", "slot": slot, "card": card}


def wraps_round(action):
    ends = {(action.get(key) or "-")[0] for key in ("slot", "card")}
    return ends == {"A", "K"}


def test_the_trainers_rounds_are_the_engines():
    compared = 0
    for seed in range(150):
        rounds = Lockstep(seed)
        with suppress(OnlyTheEngineCanMove):
            rounds.play(rounds.rival_moves)
            state = rounds.match.state
            assert (rounds.points[0], rounds.won[0]) == (state.points()[0], state.rank(0) == 1)
            compared += 1
    assert compared > 140
