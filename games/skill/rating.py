"""What one match does to one player's rating: openskill's Bradley-Terry model, with limits."""

from collections.abc import Sequence
from functools import partial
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
    is_easy_cpu: bool = False
    # Set for someone who left, or is provisional. Anyone can make such a guest, and have it lose.
    is_unproven: bool = False


def first_estimate(scale: Scale) -> Estimate:
    return Estimate(scale.first_rating, FIRST_SIGMA)


def cpu(scale: Scale, level: Level, rank: int) -> Rival:
    return Rival(Estimate(scale.anchors[level], _ANCHOR_SIGMA), rank, is_easy_cpu=level == "easy")


def after_match(
    scale: Scale, rounds: int, own: Estimate, rank: int, rivals: Sequence[Rival]
) -> Estimate:
    luck, normal = scale.luck_in(len(rivals) + 1, rounds), scale.anchors["normal"]
    against = partial(_by_openskill, luck, scale.drift, own, rank)
    proven = [rival for rival in rivals if not rival.is_unproven]
    # Above `normal`, the unproven count neither way, so that meeting newcomers costs nothing.
    counted = proven if own.mu > normal else rivals
    mu, sigma = against(counted)
    worthy = [rival for rival in proven if not rival.is_easy_cpu]
    if len(worthy) < len(counted):
        mu = min(mu, max(normal, against(worthy).mu))
    if all(rank <= rival.rank for rival in rivals):
        # A first place that is shared with a weaker player would otherwise cost points.
        mu = max(mu, own.mu)
    return Estimate(max(mu, LOWEST), min(sigma, FIRST_SIGMA))


def _by_openskill(
    luck: float, drift: float, own: Estimate, rank: int, rivals: Sequence[Rival]
) -> Estimate:
    if not rivals:
        return own
    model = BradleyTerryFull(beta=luck / sqrt(2), tau=drift, gamma=_as_a_running_mean)
    teams = [[model.rating(*each)] for each in (own, *(rival.estimate for rival in rivals))]
    rated = model.rate(teams, ranks=[rank, *(rival.rank for rival in rivals)])[0][0]
    return Estimate(rated.mu, rated.sigma)


def _as_a_running_mean(c: float, seats: int, _mu: float, variance: float, *_: object) -> float:
    """openskill's `gamma`, set so that sigma shrinks as in a Kalman filter.

    The default shrinks it so slowly, where luck is large, that old matches are soon forgotten.
    """
    return 1 / (1 + (seats - 1) * variance / (4 * c**2))
