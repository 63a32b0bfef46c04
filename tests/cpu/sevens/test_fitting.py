"""The network is fitted in numpy and used in plain Python. The two must compute the same."""

import numpy as np
import pytest

from games.cpu.sevens import network
from games.cpu.sevens.position import position_of
from games.engine.sevens.slots import BIT
from games.training.sevens.inputs import slot_inputs, table_inputs
from games.training.sevens.network import Network
from games.training.sevens.rounds import PASS, SEATS, Rounds, Turn
from tests.cpu.sevens.views import random_turns


def as_rounds(state, seen):
    position, count = position_of(seen), len(state.hands)
    rng, one = np.random.default_rng(0), np.array([0])
    rounds = Rounds(rng, [state.rules], one, one + count, None)

    def column(values):
        return np.array([*values, *[0] * (SEATS - count)])[:, None]

    rounds.hands = column(state.hands[seen.you :] + state.hands[: seen.you])
    for name in ("passes", "played", "passed_on"):
        setattr(rounds, name, column(getattr(seat, name) for seat in position.seats))
    for name in ("filled", "finished", "eliminated"):
        getattr(rounds, name)[0] = getattr(position, name)
    rounds.waited[:, 0] = position.waited
    rounds.joker_seen[0] = any(seat.has_joker for seat in position.seats)
    return rounds, Turn(rounds, 0, one)


def test_both_forms_of_the_network_give_the_same_logits():
    fitted = Network(np.random.default_rng(0))
    for name, (rows, biases) in network.layers().items():
        fitted.weights[name] = np.array([*rows, biases], np.float32)
    for seed in range(8):
        for state, seen in list(random_turns(seed))[::4]:
            rounds, turn = as_rounds(state, seen)
            inputs = slot_inputs(rounds, turn, [0]), turn.patterns > 0, table_inputs(rounds, [0])
            logits = fitted.forward(*inputs)[0][0]
            expected = [logit_of(action, logits, turn.slots[0]) for action in seen.legal_actions]
            found = network.preferences(position_of(seen), seen.legal_actions)
            assert found == pytest.approx(expected, abs=1e-3)


def logit_of(action, logits, slots):
    if action["type"] == "pass":
        return logits[PASS]
    kind = 0 if action["type"] == "play" else 2 if action["card"] else 1
    return logits[8 * kind : 8 * kind + 8][slots == BIT[action.get("slot", action["card"])]].max()
