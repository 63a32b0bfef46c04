"""Simulated players, whose results are drawn from the arena's and rated as the service would."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from games.cpu.contract import Level
from games.skill import rating
from games.skill.scales import Scale
from games.training.skill.matches import Ranks, Table

# A row for each player, with the rating after each match.
Careers = NDArray[np.float64]


def simulate(scale: Scale, table: Table, played: Ranks, players: int, matches: int) -> Careers:
    """The draws depend on the table alone, so two scales are compared on the same results."""
    rng = np.random.default_rng(list(repr(table).encode()))
    drawn = played[rng.integers(len(played), size=(matches, players)).T]
    return np.array([_career(scale, table, results) for results in drawn.tolist()])


def _career(scale: Scale, table: Table, results: list[list[int]]) -> list[float]:
    estimate, ratings = rating.first_estimate(scale), []
    for own, *others in results:
        rivals = [rating.cpu(scale, table.among, rank) for rank in others]
        estimate = rating.after_match(scale, table.format.rounds, estimate, own, rivals)
        ratings.append(estimate.mu)
    return ratings


def in_right_order(careers: Mapping[Level, Careers]) -> NDArray[np.float64]:
    """After each match, the chance that one player of each level has the ratings in order."""
    easy, normal, strong = careers["easy"].T, careers["normal"].T, careers["strong"].T
    return np.array([_chance_of_order(*each) for each in zip(easy, normal, strong, strict=True)])


def _chance_of_order(easy: Careers, normal: Careers, strong: Careers) -> float:
    easy_below = (easy[:, None] < normal).mean(axis=0)
    strong_above = (strong[:, None] > normal).mean(axis=0)
    return float((easy_below * strong_above).mean())
