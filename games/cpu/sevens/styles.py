"""Playout policies: simple ways to play, stored as lookup tables so that a turn is very cheap.

They play the seats in playouts and the rivals in training. EAGER plays as the `greedy` yardstick
and never blocks. WARY plays as `blocker`. PATIENT scores cards as WARY does but passes more
readily, and plays the deciding seat in a playout.
"""

from collections.abc import Callable
from typing import NamedTuple

from games.cpu.sevens.rows import Beyond, beyond
from games.cpu.sevens.yardsticks import BLOCKS_AT, blocker_score, greedy_score

NEVER = -99
PATTERNS = 256


class Style(NamedTuple):
    # The style's index in STYLES.
    number: int
    # How much the seat wants to fill a slot, indexed by the slot's pattern (see `rows`).
    scores: tuple[int, ...]
    # The seat blocks (passes on purpose) if its best card scores no more than this. The first
    # threshold applies with one pass left, and the second with more.
    blocks_at: tuple[int, int]
    # The thresholds that apply while the seat is waiting for another seat's card. A pass then
    # doesn't delay its finish, and the card that it keeps can use up a later turn instead.
    waiting_blocks_at: tuple[int, int]


def _scores(score: Callable[[Beyond], int]) -> tuple[int, ...]:
    return (NEVER, NEVER, *(score(beyond(bits)) for bits in range(2, PATTERNS)))


EAGER = Style(0, _scores(greedy_score), (NEVER, NEVER), (NEVER, NEVER))
WARY = Style(1, _scores(blocker_score), (NEVER, BLOCKS_AT), (NEVER, BLOCKS_AT))
PATIENT = Style(2, WARY.scores, (NEVER, -3), (9, 9))
STYLES = (EAGER, WARY, PATIENT)
