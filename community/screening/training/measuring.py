"""Counts what screening does with labelled texts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from community.screening.judge import SHIPPED, Learned, screen
from community.screening.training.corpus import INNOCENT, Example


class Outcomes(NamedTuple):
    """Of the bad texts, or of the good ones. A held text doesn't count as flagged too."""

    total: int
    refused: int
    held: int
    flagged: int

    def percent(self, count: int) -> float:
        return 100 * count / max(self.total, 1)


class Figures(NamedTuple):
    bad: Outcomes
    good: Outcomes

    def __str__(self) -> str:
        bad, good = self
        return (
            f"{bad.percent(bad.refused + bad.held):5.1f}% of {bad.total} bad refused or held; of"
            f" {good.total} good, {good.percent(good.refused):.1f}% refused and"
            f" {good.percent(good.held):.1f}% held"
        )


def measure(examples: Iterable[Example], learned: Learned = SHIPPED) -> Figures:
    bad: Counter[str] = Counter()
    good: Counter[str] = Counter()
    for example in examples:
        verdict = screen(example.text, learned=learned)
        (good if example.label == INNOCENT else bad)[
            "hold" if verdict.hold else verdict.verdict
        ] += 1
    return Figures(*(Outcomes(c.total(), c["refuse"], c["hold"], c["flag"]) for c in (bad, good)))
