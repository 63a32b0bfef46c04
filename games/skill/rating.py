"""What one match does to one player's rating: openskill's Bradley-Terry model, with limits."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from games.cpu.contract import Level
from games.skill.scales import SPAN, Scale

LOWEST = 0
# A new player may be anywhere from below `easy` to about `strong`.
FIRST_SIGMA = SPAN / 2
# An anchor is certain, but openskill divides by every sigma.
_ANCHOR_SIGMA = 0.001


class Estimate(NamedTuple):
    """A player's probable skill, and its standard deviation."""

    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        return round(self.mu)


class Rival(NamedTuple):
    estimate: Estimate
    rank: int
    # Whether beating it shows little: it is an `easy` CPU, or someone who left.
    is_easy_prey: bool = False


def first_estimate(scale: Scale) -> Estimate:
    return Estimate(scale.first_rating, FIRST_SIGMA)


def cpu(scale: Scale, level: Level, rank: int) -> Rival:
    return Rival(Estimate(scale.anchors[level], _ANCHOR_SIGMA), rank, level == "easy")


def after_match(
    scale: Scale, rounds: int, own: Estimate, rank: int, rivals: Sequence[Rival]
) -> Estimate:
    mu, sigma = _by_openskill(scale, rounds, own, rank, rivals)
    if all(rival.is_easy_prey for rival in rivals):
        mu = min(mu, max(own.mu, scale.anchors["normal"]))
    if all(rank <= rival.rank for rival in rivals):
        # A first place that is shared with a weaker player would otherwise cost points.
        mu = max(mu, own.mu)
    return Estimate(max(mu, LOWEST), min(sigma, FIRST_SIGMA))


def _by_openskill(
    scale: Scale, rounds: int, own: Estimate, rank: int, rivals: Sequence[Rival]
) -> Estimate:
    luck = scale.luck_in(len(rivals) + 1, rounds)
    model = BradleyTerryFull(beta=luck / sqrt(2), tau=scale.drift, gamma=_as_a_running_mean)
    teams = [[model.rating(*each)] for each in (own, *(rival.estimate for rival in rivals))]
    rated = model.rate(teams, ranks=[rank, *(rival.rank for rival in rivals)])[0][0]
    return Estimate(rated.mu, rated.sigma)


def _as_a_running_mean(c: float, seats: int, _mu: float, variance: float, *_: object) -> float:
    """openskill's `gamma`, set so that sigma shrinks as in a Kalman filter.

    The default shrinks it so slowly, where luck is large, that old matches are soon forgotten.
    """
    return 1 / (1 + (seats - 1) * variance / (4 * c**2))
