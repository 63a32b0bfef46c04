"""Turns the outcomes of a run into means, confidence intervals and decision times.

The rotations of one deal use the same cards, so they are not independent. Each deal therefore
counts as a single sample in the intervals.
"""

import math
import statistics
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.cpu.arena.plan import EXEC, Plan
from games.cpu.arena.rounds import Outcome
from games.engine.events import Json

JSON_FIGURES = ("first_rate", "mean_points", "points_ci95", "mean_ms", "p99_ms")


@dataclass(frozen=True)
class SeatReport:
    """One player's figures.

    Each `ci95` is half the width of a 95% confidence interval, or None if only one deal was played.
    """

    player: str
    first_rate: float
    first_ci95: float | None
    mean_points: float
    points_ci95: float | None
    mean_ms: float
    p99_ms: float


@dataclass(frozen=True)
class Report:
    plan: Plan
    seats: tuple[SeatReport, ...]

    def as_json(self) -> Json:
        seats = [
            {"player": seat.player} | {key: getattr(seat, key) for key in JSON_FIGURES}
            for seat in self.seats
        ]
        return {"rounds": self.plan.rounds, "seats": seats}

    def as_table(self) -> str:
        plan = self.plan
        rows = [("player", "first %", "points", "mean ms", "p99 ms"), *map(_row, self.seats)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        played = "rounds" if plan.length == 1 else f"matches of {plan.length} rounds"
        lines = [f"{plan.game.id}: {plan.rounds} {played} from seed {plan.seed!r}", ""]
        for name, *figures in rows:
            lines.append("   ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]))
        lines += ["", "+/- is a 95% interval. Times are CPU time a decision that had a choice."]
        if any(seat.player.startswith(EXEC) for seat in self.seats):
            lines.append(f"For {EXEC} seats they are wall-clock time.")
        return "\n".join(lines)


def summarise(plan: Plan, outcomes: Iterable[Outcome]) -> Report:
    # Each deal is summed in whole numbers, so the order in which the outcomes arrive from the
    # workers can't change the result.
    firsts = [[0] * plan.deals for _ in plan.entrants]
    points = [[0] * plan.deals for _ in plan.entrants]
    seconds = [array("d") for _ in plan.entrants]
    for outcome in outcomes:
        for entrant, won in enumerate(outcome.points):
            points[entrant][outcome.deal] += won
            firsts[entrant][outcome.deal] += sum(other >= won for other in outcome.points) == 1
            seconds[entrant].extend(outcome.seconds[entrant])
    rotations = len(plan.entrants)
    seats = [
        SeatReport(
            entrant.name,
            *mean_and_ci95(firsts[index], rotations),
            *mean_and_ci95(points[index], rotations),
            *_mean_and_p99_ms(seconds[index]),
        )
        for index, entrant in enumerate(plan.entrants)
    ]
    return Report(plan, tuple(seats))


def mean_and_ci95(deal_sums: Sequence[int], rotations: int) -> tuple[float, float | None]:
    deals = len(deal_sums)
    mean = sum(deal_sums) / (deals * rotations)
    if deals == 1:
        return mean, None
    return mean, _student_t(deals - 1) * statistics.stdev(deal_sums) / rotations / math.sqrt(deals)


def _student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t distribution.

    It uses the Cornish-Fisher expansion, except at 1 or 2 degrees of freedom, where that is too
    inaccurate.
    """
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    terms = (1.95996, 2.37227, 2.82250, 2.55585, 1.58953)
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def _mean_and_p99_ms(seconds: Sequence[float]) -> tuple[float, float]:
    if not seconds:
        return 0.0, 0.0
    p99 = sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]
    return round(1000 * statistics.fmean(seconds), 4), round(1000 * p99, 4)


def _row(seat: SeatReport) -> tuple[str, ...]:
    first, points = f"{100 * seat.first_rate:.1f}", f"{seat.mean_points:.2f}"
    if seat.first_ci95 is not None and seat.points_ci95 is not None:
        first += f" +/- {100 * seat.first_ci95:.1f}"
        points += f" +/- {seat.points_ci95:.2f}"
    return seat.player, first, points, f"{seat.mean_ms:.2f}", f"{seat.p99_ms:.2f}"
