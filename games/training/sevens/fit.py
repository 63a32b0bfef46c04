"""Train the networks of the strong Sevens player by reinforcement learning.

    python -m games.training.sevens.fit

The method is proximal policy optimisation (PPO), with a critic, lambda-returns and an entropy
bonus. Each batch plays thousands of rounds against fixed rivals, and then makes one pass over the
learner's choices in minibatches. The reward is the round's points, plus a bonus for first place.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.cpu.sevens.features import SEATS, Inputs, inputs_of
from games.cpu.sevens.policy import WEIGHTS
from games.engine.sevens.game import SEVENS
from games.training.network import save
from games.training.sevens.hidden import hidden_inputs
from games.training.sevens.learner import PLAYING, Learner, Outputs
from games.training.sevens.rounds import STYLES, Rounds, Turn, random_rules

BATCHES = 1200
ROUNDS = 4096
MINIBATCH = 2048
RATE = 0.004
DECAY = 0.03
# Over this last share of the batches, the rate falls linearly to zero.
COOLING = 0.5
# What first place is worth on top of its points.
WIN_BONUS = 3.0
# The weight of the entropy bonus falls with the rate, from the first value to the second.
ENTROPY = 0.02, 0.004
# The weights of the critic's loss and of the loss in guessing the hands, where the policy's is 1.
VALUE_WEIGHT, GUESS_WEIGHT = 0.25, 0.03
LAMBDA = 0.6
CLIP = 0.25
BASIC_SHARE = 0.7
REPORT_EVERY = 50


class Choices(NamedTuple):
    """Turns of the learner that had more than one legal move. Each array has a row a turn."""

    exists: np.ndarray
    table: np.ndarray
    hidden: np.ndarray
    legal: np.ndarray
    move: np.ndarray
    log_chance: np.ndarray
    value: np.ndarray


class Step(NamedTuple):
    """One turn of the learner in the rounds `at`."""

    at: np.ndarray
    paths: np.ndarray
    choices: Choices


def new_rounds(rng: np.random.Generator) -> tuple[Rounds, np.ndarray]:
    """A batch of rounds, and the group that each is reported under.

    Most have the basic rules and four seats. The rivals are all eager, all wary, or a mixture.
    """
    rule_sets = [SEVENS.rules(), *(random_rules(rng) for _ in range(60))]
    basic = rng.random(ROUNDS) < BASIC_SHARE
    which = np.where(basic, 0, rng.integers(1, len(rule_sets), size=ROUNDS))
    seats = np.where(basic, 4, rng.choice([3, 4, 4, 5], ROUNDS))
    company = rng.choice(3, ROUNDS, p=[0.42, 0.36, 0.22])
    mixed = rng.choice(len(STYLES), (ROUNDS, SEATS), p=[0.15, 0.15, 0.45, 0.25])
    styles = np.where(company[:, None] < 2, company[:, None], mixed)
    return Rounds(rng, rule_sets, which, seats, styles), np.where(basic, company, 3)


def log_chances(logits: np.ndarray, legal: np.ndarray) -> np.ndarray:
    """The log-softmax of the logits, with illegal moves masked out."""
    # numpy is much faster at reducing down columns than along short rows.
    logits = np.where(legal, logits, np.float32(-1e4)).T.copy()
    logits = np.maximum(logits - logits.max(0), -50)
    return np.asarray(logits - np.log(np.exp(logits).sum(0))).T


def play(learner: Learner, rounds: Rounds, rng: np.random.Generator) -> list[Step]:
    """Play the rounds, sampling moves from the policy. Record the turns that had a choice."""
    steps: list[Step] = []

    def choose(turn: Turn) -> np.ndarray:
        moves, chosen = np.asarray(turn.legal.argmax(1)), np.flatnonzero(turn.legal.sum(1) > 1)
        if not len(chosen):
            return moves
        inputs, hidden = inputs_of(rounds.facts(turn, chosen)), hidden_inputs(rounds, turn, chosen)
        legal = turn.legal[chosen]
        logits, values, _ = learner.forward(inputs, legal, hidden)
        logs = log_chances(logits, legal)
        totals = (np.exp(logs) * legal).cumsum(1)
        moves[chosen] = move = (totals > totals[:, -1:] * rng.random((len(legal), 1))).argmax(1)
        log_chance = logs[np.arange(len(move)), move]
        choices = Choices(inputs.exists, inputs.table, hidden, legal, move, log_chance, values)
        steps.append(Step(turn.at[chosen], inputs.paths, choices))
        return moves

    rounds.play(choose)
    return steps


def returns(steps: list[Step], rounds: Rounds) -> np.ndarray:
    """Each choice's λ-return: the round's reward, blended with the values of its later turns."""
    # Taking off the typical reward spares the critic from learning it.
    ahead = (rounds.points + WIN_BONUS * (rounds.won - 0.5) - 2).astype(np.float32)
    found = []
    for at, _, choices in reversed(steps):
        found.append(ahead[at])
        ahead[at] = LAMBDA * ahead[at] + (1 - LAMBDA) * choices.value
    return np.concatenate(found[::-1])


def minibatches(
    steps: list[Step], targets: np.ndarray, rng: np.random.Generator
) -> Iterator[tuple[Inputs, Choices, np.ndarray]]:
    joined = Choices(*map(np.concatenate, zip(*(step.choices for step in steps), strict=True)))
    paths = np.concatenate([step.paths for step in steps])
    path_rows = joined.exists.cumsum().reshape(joined.exists.shape) - 1
    for part in np.array_split(rng.permutation(len(targets)), len(targets) // MINIBATCH):
        choices = Choices(*(column.take(part, 0) for column in joined))
        rows = path_rows.take(part, 0)[choices.exists]
        yield Inputs(choices.exists, paths.take(rows, 0), choices.table), choices, targets[part]


def errors(outputs: Outputs, choices: Choices, targets: np.ndarray, entropy: float) -> Outputs:
    """The gradient of PPO's clipped objective, the entropy bonus and the two squared errors."""
    logs, each = log_chances(outputs.logits, choices.legal), np.arange(len(targets))
    chances, advantage = np.exp(logs) * (logs > -20), targets - choices.value
    ratio = np.exp(logs[each, choices.move] - choices.log_chance)
    push = advantage * ratio * np.where(advantage > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    logits = chances * (push[:, None] + entropy * (logs - (chances * logs).sum(1, keepdims=True)))
    logits[each, choices.move] -= push
    values = VALUE_WEIGHT * (outputs.values - targets)
    guesses = GUESS_WEIGHT * (outputs.guesses - choices.hidden)
    return Outputs(*(error / len(targets) for error in (logits, values, guesses)))


def lesson(learner: Learner, rng: np.random.Generator, warmth: float) -> list[float]:
    """Play one batch and learn from it. Return each group's share of first places."""
    rounds, groups = new_rounds(rng)
    steps = play(learner, rounds, rng)
    entropy = ENTROPY[1] + (ENTROPY[0] - ENTROPY[1]) * warmth
    for inputs, choices, targets in minibatches(steps, returns(steps, rounds), rng):
        outputs = learner.forward(inputs, choices.legal, choices.hidden)
        learner.backward(errors(outputs, choices, targets, entropy))
        learner.step(RATE * warmth, DECAY)
    return [rounds.won[groups == group].mean() for group in range(4)]


def warmth_at(number: int, batches: int) -> float:
    return min(1, (batches - number + 1) / (COOLING * batches))


def fit(path: Path, batches: int) -> None:
    rng = np.random.default_rng(7)
    learner, firsts = Learner(rng), []
    for number in range(1, batches + 1):
        firsts.append(lesson(learner, rng, warmth_at(number, batches)))
        if number % REPORT_EVERY == 0 or number == batches:
            rates = np.mean(firsts[-REPORT_EVERY:], 0).round(3)
            print(number, "first among eager, wary, mixed, any rules:", rates, flush=True)
            save(path, {name: learner.networks[name].layers for name in PLAYING})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "output", type=Path, nargs="?", default=WEIGHTS, help="its suffix is changed to .npz"
    )
    parser.add_argument("--batches", type=int, default=BATCHES)
    arguments = parser.parse_args()
    fit(arguments.output.with_suffix(WEIGHTS.suffix), arguments.batches)


if __name__ == "__main__":
    main()
