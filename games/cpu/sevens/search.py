"""Values the legal actions in points by Monte Carlo playouts, for hints and for short endings.

The network's first choice is the favourite, and the other actions are challengers. The search uses
determinization: it guesses the hidden hands, and plays the round out after each action. All actions
are tried on the same guesses (common random numbers), so the luck of a guess cancels in a
challenger's gain over the favourite.

The mean gain is noisy, so it is shrunk towards a prior, which comes from the network's logits.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import mul, sub
from random import Random

from games.cpu.contract import Advice, View
from games.cpu.sevens.actions import in_card_order
from games.cpu.sevens.guess import Guesser
from games.cpu.sevens.playout import Move, Playouts
from games.cpu.sevens.policy import preferences
from games.cpu.sevens.position import position_of
from games.engine.contract import Action

# POINTS_PER_LOGIT converts a difference in logits to a prior gain in points. It is the slope of
# true gains against those differences, so it changes with the weights. The prior weighs as much as
# PRIOR_GUESSES guesses whose gains have a variance of 1, which is enough that noise seldom
# overrules the network. games/training/sevens/blend.py fits the pair.
POINTS_PER_LOGIT = 0.022
PRIOR_GUESSES = 100


@dataclass
class Candidate:
    action: Action
    logit: float
    # Its points on each guess so far.
    points: list[int] = field(default_factory=list)


class Search:
    def __init__(self, view: View, rng: Random) -> None:
        position, actions = position_of(view), in_card_order(view)
        candidates = map(Candidate, actions, preferences(position, actions))
        self.favourite, *self.challengers = sorted(candidates, key=lambda each: -each.logit)
        self._guesser, self._playouts, self._rng = Guesser(position), Playouts(position), rng

    def run(self, challengers: Sequence[Candidate], playouts: int) -> None:
        runners = [(Move.of(each.action), each.points) for each in (self.favourite, *challengers)]
        for _ in range(max(playouts // len(runners), 1)):
            guess = self._guesser.guess(self._rng)
            for move, points in runners:
                self._playouts.begin(guess, move)
                points.append(self._playouts.finish())

    def gains(self, challenger: Candidate) -> tuple[int, float, float]:
        """The count, mean and variance of a challenger's gains over the favourite."""
        gains = list(map(sub, challenger.points, self.favourite.points))
        count = len(gains)
        mean = sum(gains) / max(count, 1)
        # The variance includes one imaginary gain of 1, so that a few equal results don't look like
        # certainty.
        return count, mean, (1 + sum(map(mul, gains, gains)) - count * mean**2) / (count + 1)

    def lead(self, challenger: Candidate) -> float:
        """A challenger's expected gain over the favourite: its mean, shrunk towards the prior."""
        count, mean, variance = self.gains(challenger)
        prior = POINTS_PER_LOGIT * (challenger.logit - self.favourite.logit)
        return prior + (mean - prior) * count / (count + PRIOR_GUESSES * variance)


def evaluate(view: View, rng: Random, playouts: int) -> list[Advice]:
    """Value every legal action, best first.

    All actions get an equal share of the playouts, since a hint shows the poor ones too.
    """
    search = Search(view, rng)
    search.run(search.challengers, playouts)
    points, most = search.favourite.points, len(view.table["seats"]) - 1.0
    base = sum(points) / len(points)
    advice = [Advice(search.favourite.action, base)]
    for each in search.challengers:
        advice.append(Advice(each.action, min(max(base + search.lead(each), 0.0), most)))
    return sorted(advice, key=lambda each: -each.value)
