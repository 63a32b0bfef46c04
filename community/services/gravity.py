"""The order of the queue: the gravest kind first, and within a kind, the likeliest to be bad."""

from community.screening import KINDS
from community.screening.verdict import DISTRESS

_RANKS: dict[str, int] = {kind: rank for rank, kind in enumerate([*reversed(KINDS), DISTRESS], 1)}
_PER_KIND = 1000
# A hidden comment keeps its author waiting. It comes before one of its kind that is public.
_HIDDEN = 200


def of(kind: str, score: int = 0, *, hidden: bool = False) -> int:
    """`kind` is one of the model's, DISTRESS, or any reason for a report. `score` is out of 100."""
    return _RANKS.get(kind, 0) * _PER_KIND + hidden * _HIDDEN + score


def of_imported(usual: int) -> int:
    """Thousands of old comments must not bury what a child wrote today, so they all come last."""
    return usual - (len(_RANKS) + 1) * _PER_KIND
