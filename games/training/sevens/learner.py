"""The networks of games/cpu/sevens/policy.py in trainable form, with two that only training uses.

`critic` values a position from the plan and the true hands. `guess` predicts the true hands from
the plan, which teaches the policy to read its rivals sooner than the rewards alone would.
"""

from typing import NamedTuple

import numpy as np

from games.cpu.sevens.features import WAYS, Inputs
from games.cpu.sevens.policy import KINDS, PASS, POOLING, think
from games.training.network import Trainable, random_layers

PATH_INPUTS, TABLE_INPUTS, HIDDEN_INPUTS = 71, 119, 48
PATH, PLAN = 40, 64
PLAYING = {
    "path": (PATH_INPUTS, 64, PATH),
    "table": (PATH + TABLE_INPUTS, 128, PLAN),
    "move": (PATH + PLAN, 64, KINDS),
    "pass": (PLAN, 1),
}
TEACHING = {"critic": (PLAN + HIDDEN_INPUTS, 64, 32, 1), "guess": (PLAN, HIDDEN_INPUTS)}


class Outputs(NamedTuple):
    """What the networks give for a batch of positions, or a loss's gradient at those numbers."""

    logits: np.ndarray
    values: np.ndarray
    guesses: np.ndarray


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.networks = {
            name: Trainable(random_layers(sizes, rng))
            for name, sizes in (PLAYING | TEACHING).items()
        }

    def forward(self, inputs: Inputs, legal: np.ndarray, hidden: np.ndarray) -> Outputs:
        networks = {name: network.forward for name, network in self.networks.items()}
        self._exists = inputs.exists
        self._scored = np.logical_or.reduce(np.split(legal[:, :PASS], KINDS, 1))
        self._thought = think(networks, inputs, self._scored)
        logits, _, plan = self._thought
        values = networks["critic"](np.concatenate([plan, hidden], 1))[:, 0]
        return Outputs(logits, values, networks["guess"](plan))

    def backward(self, error: Outputs) -> None:
        """Set every network's gradients, going back through the steps of the latest `forward`."""
        networks, count = self.networks, len(error.values)
        at, way = np.nonzero(self._scored)
        moves = error.logits[:, :PASS].reshape(count, KINDS, WAYS)[at, :, way]
        from_moves = np.zeros((WAYS, count, PATH + PLAN), moves.dtype)
        from_moves[way, at] = networks["move"].backward(moves, PATH + PLAN)

        plan = from_moves[..., PATH:].sum(0)
        plan += networks["pass"].backward(error.logits[:, PASS:], PLAN)
        plan += networks["critic"].backward(error.values[:, None], PLAN)
        plan += networks["guess"].backward(error.guesses, PLAN)
        pooled = networks["table"].backward(plan * (self._thought.plan > 0), PATH)

        at, way = np.nonzero(self._exists)
        paths = from_moves[way, at, :PATH] + (POOLING * pooled).take(at, 0)
        networks["path"].backward(paths * (self._thought.paths > 0))

    def step(self, rate: float, decay: float) -> None:
        for network in self.networks.values():
            network.step(rate, decay, muon=True)
