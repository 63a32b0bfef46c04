"""Train the network of the strong Sevens player by reinforcement learning.

    OPENBLAS_NUM_THREADS=1 python -m games.training.sevens.fit games/cpu/sevens/weights.json

The method is proximal policy optimisation (PPO), with a critic, lambda-returns and an entropy
bonus. Each batch plays thousands of rounds against fixed rivals, and then makes one pass over the
learner's choices in minibatches. The reward is the round's points, plus a bonus for first place.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from games.engine.sevens.game import SEVENS
from games.training.sevens.inputs import slot_inputs, table_inputs
from games.training.sevens.network import Network
from games.training.sevens.rounds import SEATS, STYLES, Rounds, Turn, random_rules

ROUNDS = 4096
MINIBATCH = 1024
RATE = 0.001
# What first place is worth on top of its points.
WIN_BONUS = 1.0
# The weight of the entropy bonus falls linearly from the first value to the second.
ENTROPY = 0.012, 0.005
LAMBDA = 0.7
CLIP = 0.25
BASIC_SHARE = 0.6
SCALE = 256

# One turn of the learner, across many rounds. The arrays are the rounds' indices, the critic's
# values, the network's three inputs, the legal moves, the chosen move and its log probability.
Step = tuple[np.ndarray, ...]


def new_rounds(rng: np.random.Generator) -> tuple[Rounds, np.ndarray]:
    """A batch of rounds, and the group that each is reported under.

    Most have the basic rules and four seats. The rivals are all eager, all wary, or a mixture.
    """
    rule_sets = [SEVENS.rules(), *(random_rules(rng) for _ in range(200))]
    basic = rng.random(ROUNDS) < BASIC_SHARE
    which = np.where(basic, 0, rng.integers(1, len(rule_sets), size=ROUNDS))
    seats = np.where(basic, 4, rng.choice([3, 4, 4, 5], ROUNDS))
    company = rng.choice(3, ROUNDS, p=[0.4, 0.35, 0.25])
    mixed = rng.choice(len(STYLES), (ROUNDS, SEATS), p=[0.15, 0.15, 0.45, 0.25])
    styles = np.where(company[:, None] < 2, company[:, None], mixed)
    return Rounds(rng, rule_sets, which, seats, styles), np.where(basic, company, 3)


def log_chances(logits: np.ndarray, legal: np.ndarray) -> np.ndarray:
    """The log-softmax of the logits, with illegal moves masked out."""
    logits = np.where(legal, logits, np.float32(-1e4))
    logits = np.maximum(logits - logits.max(1, keepdims=True), -50)
    return np.asarray(logits - np.log(np.exp(logits).sum(1, keepdims=True)))


def play(network: Network, rounds: Rounds, rng: np.random.Generator) -> list[Step]:
    """Play the rounds, sampling moves from the network. Record the turns that had a choice."""
    steps: list[Step] = []

    def learner(turn: Turn) -> np.ndarray:
        moves, chosen = np.asarray(turn.legal.argmax(1)), np.asarray(turn.legal.sum(1) > 1)
        if not chosen.any():
            return moves
        at, legal, exists = turn.at[chosen], turn.legal[chosen], turn.patterns[chosen] > 0
        slots, table = slot_inputs(rounds, turn, chosen), table_inputs(rounds, at)
        logits, value = network.forward(slots, exists, table)
        logs = log_chances(logits, legal)
        moves[chosen] = move = (logs + rng.gumbel(size=logs.shape)).argmax(1)
        steps.append((at, value, slots, exists, table, legal, move, logs[np.arange(len(at)), move]))
        return moves

    rounds.play(learner)
    return steps


def with_targets(steps: list[Step], rounds: Rounds) -> list[np.ndarray]:
    """Join the steps, adding each choice's λ-return and its advantage."""
    ahead = (rounds.points + WIN_BONUS * rounds.won - 2).astype(np.float32)
    rows = []
    for at, value, *choice in reversed(steps):
        rows.append((*choice, ahead[at], ahead[at] - value))
        ahead[at] = LAMBDA * ahead[at] + (1 - LAMBDA) * value
    return [np.concatenate(column) for column in zip(*rows, strict=True)]


def learn(network: Network, batch: list[np.ndarray], rate: float, entropy: float) -> None:
    """Take one gradient step on PPO's clipped objective, entropy bonus and value loss."""
    slots, exists, table, legal, move, old_log, target, advantage = batch
    logits, value = network.forward(slots, exists, table)
    logs, each = log_chances(logits, legal), np.arange(len(move))
    chances = np.exp(logs) * (logs > -20)
    ratio = np.exp(logs[each, move] - old_log)
    push = advantage * ratio * np.where(advantage > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    error = chances * (push[:, None] + entropy * (logs - (chances * logs).sum(1, keepdims=True)))
    error[each, move] -= push
    network.backward(error / len(move), 0.3 * (value - target) / len(move))
    network.step(rate)


def save(network: Network, path: Path) -> None:
    """Write the weights as integers, multiplied by SCALE. The critic is left out.

    Each line holds one unit: its weights, then its bias.
    """
    layers = []
    for name, weights in network.weights.items():
        units = np.rint(weights.T * SCALE).astype(int).tolist()
        lines = ",\n".join(json.dumps(unit, separators=(",", ":")) for unit in units)
        layers += [] if name == "value" else [f'"{name}": [\n{lines}\n]']
    path.write_text("{\n" + ",\n".join(layers) + "\n}\n")


def fit(path: Path, batches: int) -> None:
    rng = np.random.default_rng(7)
    network, firsts = Network(rng), []
    for number in range(1, batches + 1):
        rounds, groups = new_rounds(rng)
        columns = with_targets(play(network, rounds, rng), rounds)
        left = 1 - (number - 1) / batches
        entropy = ENTROPY[1] + (ENTROPY[0] - ENTROPY[1]) * left
        order = rng.permutation(len(columns[0]))
        for part in np.array_split(order, len(order) // MINIBATCH):
            learn(network, [column.take(part, 0) for column in columns], RATE * left, entropy)
        firsts.append([rounds.won[groups == group].mean() for group in range(4)])
        if number % 50 == 0 or number == batches:
            rates = np.mean(firsts[-50:], 0).round(3)
            print(number, "first among eager, wary, mixed, any rules:", rates, flush=True)
            save(network, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--batches", type=int, default=1400)
    arguments = parser.parse_args()
    fit(arguments.output, arguments.batches)


if __name__ == "__main__":
    main()
