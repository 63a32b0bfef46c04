"""The trainable form of games/cpu/sevens/network.py, in numpy.

It adds a value head (the critic), backpropagation and the Adam optimiser. It takes a batch of
positions. Each has room for 8 paths, two for each suit, and `exists` marks those in use. The output
is a logit for each of the 25 moves that `rounds` defines.
"""

import numpy as np

SLOT_INPUTS, TABLE_INPUTS = 41, 70
SLOT, TABLE, PLAN, MOVE = 32, 64, 48, 24
LAYERS = {
    "slot": (SLOT_INPUTS, SLOT),
    "table": (SLOT + TABLE_INPUTS, TABLE),
    "plan": (TABLE, PLAN),
    "move_from_slot": (SLOT, MOVE),
    "move_from_plan": (PLAN, MOVE),
    "move": (MOVE, 3),
    "pass": (PLAN, 1),
    # The critic is used only in training, and isn't saved.
    "value": (PLAN, 1),
}
POOLING = 0.5


def relu(values: np.ndarray) -> np.ndarray:
    np.maximum(values, 0, out=values)
    return values


class Network:
    def __init__(self, rng: np.random.Generator) -> None:
        # A layer's last row is its bias.
        self.weights: dict[str, np.ndarray] = {}
        for name, (inputs, outputs) in LAYERS.items():
            spread = (1 if outputs > 3 else 0.1) / inputs**0.5
            self.weights[name] = rng.normal(0, spread, (inputs + 1, outputs)).astype(np.float32)
        self.moments = {name: np.zeros((2, *w.shape), w.dtype) for name, w in self.weights.items()}
        self.steps = 0
        # Each layer's inputs in the last forward pass, which the backward pass needs.
        self.seen: dict[str, np.ndarray] = {}
        self.gradients: dict[str, np.ndarray] = {}

    def _layer(self, name: str, inputs: np.ndarray) -> np.ndarray:
        self.seen[name] = inputs
        outputs: np.ndarray = inputs @ self.weights[name][:-1]
        outputs += self.weights[name][-1]
        return outputs

    def _note_gradient(self, name: str, error: np.ndarray) -> None:
        bias = np.ones(len(error), np.float32) @ error
        self.gradients[name] = np.vstack([self.seen[name].T @ error, bias])

    def _back(self, name: str, error: np.ndarray) -> np.ndarray:
        """Note the layer's gradient, and return the error at its inputs."""
        self._note_gradient(name, error)
        return np.asarray(np.dot(error, self.weights[name][:-1].T))

    def forward(
        self, slots: np.ndarray, exists: np.ndarray, table: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each position's 25 move logits, and the critic's value for it."""
        count = len(table)
        slot = relu(self._layer("slot", slots.reshape(count * 8, -1)))
        self.shares = exists * np.float32(POOLING)
        pooled = (self.shares[:, None] @ slot.reshape(count, 8, -1))[:, 0]
        hidden = relu(self._layer("table", np.hstack([pooled, table])))
        plan = relu(self._layer("plan", hidden))
        move = self._layer("move_from_slot", slot).reshape(count, 8, -1)
        move += self._layer("move_from_plan", plan)[:, None]
        moves = self._layer("move", relu(move).reshape(count * 8, -1))
        moves = moves.reshape(count, 8, 3).transpose(0, 2, 1).reshape(count, 24)
        return np.hstack([moves, self._layer("pass", plan)]), self._layer("value", plan)[:, 0]

    def backward(self, logit_error: np.ndarray, value_error: np.ndarray) -> None:
        count, seen = len(value_error), self.seen
        moves = logit_error[:, :24].reshape(count, 3, 8).transpose(0, 2, 1).reshape(-1, 3)
        move = self._back("move", moves)
        move *= seen["move"] > 0
        plan = self._back("move_from_plan", np.ones(8, np.float32) @ move.reshape(count, 8, -1))
        plan += self._back("pass", logit_error[:, 24:]) + self._back("value", value_error[:, None])
        hidden = self._back("plan", plan * (seen["pass"] > 0))
        pooled = self._back("table", hidden * (seen["plan"] > 0))[:, :SLOT]
        slot = self._back("move_from_slot", move)
        slot += (self.shares[..., None] * pooled[:, None]).reshape(slot.shape)
        slot *= seen["move_from_slot"] > 0
        self._note_gradient("slot", slot)

    def step(self, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in self.gradients.items():
            mean, square = self.moments[name]
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            # A dead unit's moments would decay into denormal floats, which are very slow.
            self.moments[name] += 1e-20
            self.weights[name] -= rate * mean / (np.sqrt(square) + 1e-8)
