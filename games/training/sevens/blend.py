"""Fit POINTS_PER_LOGIT and PRIOR_GUESSES, which weigh the network against the playouts.

    python -m games.training.sevens.blend

At a sample of decisions, the network's favourite and up to two other actions are played to the end
by the engine, with the true hands. That gives each action's true gain over the favourite. For each
candidate PRIOR_GUESSES, the script prints the POINTS_PER_LOGIT that predicts those gains best by
least squares, and its error.
"""

import argparse
from collections.abc import Iterator
from random import Random

import numpy as np

from games.cpu.contract import Player, view_of
from games.cpu.sevens import habits, yardsticks
from games.cpu.sevens.players import strong
from games.cpu.sevens.search import Search
from games.engine.contract import Action
from games.engine.events import Event
from games.engine.match import MatchState, Setup, start
from games.engine.sevens.game import SEVENS
from games.training.sevens.rounds import random_rules

GUESSES = 60
SHARE_OF_CHOICES = 0.35
RIVALS = (yardsticks.greedy, yardsticks.blocker, habits.normal)


def turns(
    match: MatchState, events: list[Event], rival: Player
) -> Iterator[tuple[MatchState, list[Event]]]:
    """Yield the position at each of seat 0's turns, and finally the one that settles its rank."""
    rng = Random(0)
    while match.state.rank(0) is None:
        if match.to_move == 0:
            yield match, events
            action = strong(view_of(match, events), rng)
        else:
            action = rival(view_of(match, []), rng)
        match, new = match.apply(action)
        events = events + new
    yield match, events


def points_after(match: MatchState, events: list[Event], action: Action, rival: Player) -> int:
    match, new = match.apply(action)
    *_, (end, _) = turns(match, events + new, rival)
    return int(end.state.points()[0])


def samples(number: int) -> Iterator[tuple[float, ...]]:
    """Play one round, and yield a row for each action that is tried against the favourite.

    A row holds the difference in logits, the count, mean and variance of the gains in the playouts,
    and the true gain.
    """
    rng, rival = Random(number), RIVALS[number % len(RIVALS)]
    basic = number % 2
    rules = SEVENS.rules() if basic else random_rules(np.random.default_rng(number))
    setup = Setup(SEVENS, 4 if basic else rng.randint(3, 5), 1, rules, f"blend {number}")
    *choices, (end, _) = turns(*start(setup), rival)
    for match, events in choices:
        if len(match.legal_actions(0)) == 1 or rng.random() > SHARE_OF_CHOICES:
            continue
        search = Search(view_of(match, events), rng)
        tried = search.challengers[:1] + search.challengers[1:][-1:]
        search.run(tried, GUESSES * (len(tried) + 1))
        for each in tried:
            gain = points_after(match, events, each.action, rival) - end.state.points()[0]
            yield each.logit - search.favourite.logit, *search.gains(each), gain


def fit(rows: list[tuple[float, ...]]) -> None:
    logit, count, mean, variance, gain = np.array(rows).T
    for guesses in (0, 25, 50, 100, 150, 200, 300, 400, 600, 1000, 10**6):
        trust = count / (count + guesses * variance)
        prior, rest = (1 - trust) * logit, gain - trust * mean
        slope = prior @ rest / max(prior @ prior, 1e-9)
        error = np.mean((rest - slope * prior) ** 2)
        print(f"PRIOR_GUESSES {guesses:7}  POINTS_PER_LOGIT {slope:.4f}  squared error {error:.5f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    fit([row for number in range(parser.parse_args().rounds) for row in samples(number)])


if __name__ == "__main__":
    main()
