"""Playouts that check the network's ranking, and overrule it when they have the evidence.

Every action is tried on the same guesses as the network's favourite, so the luck of a guess cancels
in the difference.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import mul, sub
from random import Random

from games.cpu.contract import Advice, View
from games.cpu.sevens.actions import in_card_order
from games.cpu.sevens.guess import Guesser
from games.cpu.sevens.network import preferences
from games.cpu.sevens.playout import Move, Playouts
from games.cpu.sevens.position import position_of
from games.engine.contract import Action

# The network's opinion weighs as much as PRIOR_GUESSES guesses whose gains have a variance of 1.
# games/training/sevens/blend.py prints such pairs. Those from 50 to 200 predict about equally well,
# and this one is the slowest to overrule the network on noise.
POINTS_PER_LOGIT = 0.0108
PRIOR_GUESSES = 200
# Each heat's share of the budget, and how many challengers go on from it.
HEATS = ((0.3, 2), (0.3, 1), (0.4, 1))
# A challenger that is this many points behind is not worth more playouts.
HOPELESS = 0.06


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
        for _ in range(playouts // len(runners)):
            guess = self._guesser.guess(self._rng)
            for move, points in runners:
                self._playouts.begin(guess, move)
                points.append(self._playouts.finish())

    def gains(self, challenger: Candidate) -> tuple[int, float, float]:
        """The count, mean and variance of a challenger's gains on the favourite."""
        gains = list(map(sub, challenger.points, self.favourite.points))
        count = len(gains)
        mean = sum(gains) / max(count, 1)
        # One imaginary surprise keeps a few equal results from passing for certainty.
        return count, mean, (1 + sum(map(mul, gains, gains)) - count * mean**2) / (count + 1)

    def lead(self, challenger: Candidate) -> float:
        """The points that a challenger is expected to gain on the favourite."""
        count, mean, variance = self.gains(challenger)
        prior = POINTS_PER_LOGIT * (challenger.logit - self.favourite.logit)
        return prior + (mean - prior) * count / (count + PRIOR_GUESSES * variance)


def choose(view: View, rng: Random, playouts: int) -> Action:
    search = Search(view, rng)
    challengers = search.challengers
    for share, places in HEATS:
        search.run(challengers, int(share * playouts))
        challengers = sorted(challengers, key=search.lead, reverse=True)[:places]
        challengers = [each for each in challengers if search.lead(each) > -HOPELESS]
        if not challengers:
            return search.favourite.action
    return (challengers[0] if search.lead(challengers[0]) > 0 else search.favourite).action


def evaluate(view: View, rng: Random, playouts: int) -> list[Advice]:
    """Every action gets an equal share here, since the poor ones are shown to the player too."""
    search = Search(view, rng)
    search.run(search.challengers, playouts)
    points, most = search.favourite.points, len(view.table["seats"]) - 1.0
    base = sum(points) / len(points)
    advice = [Advice(search.favourite.action, base)]
    for each in search.challengers:
        advice.append(Advice(each.action, min(max(base + search.lead(each), 0.0), most)))
    return sorted(advice, key=lambda each: -each.value)
