"""Quick ways to play, as tables. They stand in for the seats in playouts and in training."""

from collections.abc import Callable
from typing import NamedTuple

from games.cpu.sevens.rows import Beyond, beyond
from games.cpu.sevens.yardsticks import BLOCKS_AT, blocker_score, greedy_score

NEVER = -99
PATTERNS = 256


class Style(NamedTuple):
    # Its place in STYLES.
    number: int
    # By pattern: how much the seat wants to fill a slot.
    scores: tuple[int, ...]
    # It passes if its best card scores no more than this: with one pass left, and with more.
    blocks_at: tuple[int, int]
    # The same while it waits for another seat's card. A pass then costs no time, and the card
    # that it keeps is as good a way to wait as the pass was.
    waiting_blocks_at: tuple[int, int]


def _scores(score: Callable[[Beyond], int]) -> tuple[int, ...]:
    return (NEVER, NEVER, *(score(beyond(bits)) for bits in range(2, PATTERNS)))


EAGER = Style(0, _scores(greedy_score), (NEVER, NEVER), (NEVER, NEVER))
WARY = Style(1, _scores(blocker_score), (NEVER, BLOCKS_AT), (NEVER, BLOCKS_AT))
PATIENT = Style(2, WARY.scores, (NEVER, -3), (9, 9))
STYLES = (EAGER, WARY, PATIENT)
