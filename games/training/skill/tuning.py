"""Chooses a game's drift, and how long its ratings stay provisional."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from games.cpu.contract import Level
from games.skill.scales import Scale
from games.training.skill.careers import Careers, in_right_order, simulate
from games.training.skill.fitting import Played
from games.training.skill.matches import Format, Table

LEVELS: tuple[Level, ...] = ("easy", "normal", "strong")
NINE_IN_TEN = 0.9
# A rating may remember about this many provisional periods. A short memory follows a child who
# improves, so the shortest is taken that delays telling the levels apart by at most a tenth.
MEMORIES = (0.5, 1, 2, 4)
MOST_DELAY = 1.1
_FIRST_HORIZON, _LAST_HORIZON = 50, 6400


class Trial(NamedTuple):
    scale: Scale
    careers: dict[Level, Careers]

    @property
    def matches_needed(self) -> int | None:
        """When the three levels are first in order nine times in ten, if they ever are."""
        reached = np.flatnonzero(in_right_order(self.careers) >= NINE_IN_TEN)
        return int(reached[0]) + 1 if len(reached) else None


def tune(scale: Scale, usual: Format, played: Played, players: int) -> Trial:
    """The chosen scale, with careers that last twice as long as the provisional period."""
    least = _needed_with_no_drift(scale, usual, played, players)
    for memory in MEMORIES:
        drifting = scale.model_copy(update={"drift": _drift(scale, usual, memory * least)})
        trial = _try(drifting, usual, played, players, 2 * least)
        needed = trial.matches_needed
        if needed and needed <= least * MOST_DELAY:
            rounded = int(float(f"{needed:.2g}"))
            tuned = drifting.model_copy(update={"provisional_matches": rounded})
            return trial._replace(scale=tuned)
    raise ValueError("Every drift delays the ratings too much. Simulate more players.")


def _needed_with_no_drift(scale: Scale, usual: Format, played: Played, players: int) -> int:
    horizon = _FIRST_HORIZON
    while horizon <= _LAST_HORIZON:
        if needed := _try(scale, usual, played, players, horizon).matches_needed:
            return needed
        horizon *= 2
    raise ValueError(f"The levels can't be told apart in {_LAST_HORIZON} matches.")


def _drift(scale: Scale, usual: Format, remembered: float) -> float:
    """The drift at which a rating settles into a moving average of about this many matches."""
    noise_of_a_match = 2 * scale.luck / sqrt(usual.seats - 1)
    return round(noise_of_a_match / remembered, 1)


def _try(scale: Scale, usual: Format, played: Played, players: int, matches: int) -> Trial:
    tables = [Table(level, "normal", usual) for level in LEVELS]
    careers = {t.player: simulate(scale, t, played[t], players, matches) for t in tables}
    return Trial(scale, careers)
