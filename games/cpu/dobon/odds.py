"""Estimates probabilities for one hidden hand, from its `Reading`.

The cards of a hand are treated as independent draws, which is approximate but fast.
"""

from typing import NamedTuple

from games.cpu.dobon.bits import EVERY_SUIT, HIGHEST, POINTS
from games.cpu.dobon.reading import Reading, likely_weight

# A hand of more cards than this almost never adds up to 13 or less, so it can't call dobon.
_MOST_CARDS = 4
# A lot is a run of cards with the same evidence, such as what is left of the deal. It has their
# count, the set that they can be, the set that they are likely to be, and 1 / the size of that set.
Lot = tuple[int, int, int, float]


class Odds(NamedTuple):
    size: int
    surprises: int
    lots: list[Lot]
    # The cards that any of the lots is likely to be.
    likely: int
    # For each number, how many cards of it the hand is expected to hold.
    holds: list[float]
    # For each number, the chance that the hand adds up to it.
    calls: list[float]
    points: float


def odds_of(reading: Reading, unseen: int) -> Odds:
    lots, any_likely = _lots(reading, unseen), 0
    holds, sums = [0.0] * (HIGHEST + 1), [0.0] * (HIGHEST + 1)
    chances, may_call = [0.0] * (HIGHEST + 1), reading.size <= _MOST_CARDS
    sums[0] = 1.0 if may_call else 0.0
    for count, can, likely, _ in lots:
        any_likely |= likely
        _fill_chances(chances, can, likely, likely_weight(reading) - 1)
        for number in range(1, HIGHEST + 1):
            holds[number] += count * chances[number]
        for _ in range(count * may_call):
            _add_a_card(sums, chances)
    if may_call:
        _rule_out(sums, reading.uncalled)
    points = 0.0
    for number in range(1, HIGHEST + 1):
        points += holds[number] * POINTS[number - 1]
    return Odds(reading.size, reading.surprises, lots, any_likely, holds, sums, points)


def _lots(reading: Reading, unseen: int) -> list[Lot]:
    lots, count = [], 0
    for place in range(reading.size):
        count += 1
        can, likely, last = reading.can[place], reading.likely[place], place == reading.size - 1
        if last or can != reading.can[place + 1] or likely != reading.likely[place + 1]:
            # A person who lets a dobon go can make the evidence contradict itself.
            can = can & unseen or unseen
            likely = likely & unseen or can
            lots.append((count, can, likely, 1 / likely.bit_count()))
            count = 0
    return lots


def _fill_chances(chances: list[float], can: int, likely: int, extra: int) -> None:
    """Set the chance of each number for one card, where a likely card counts `extra` times more."""
    each = 1 / (can.bit_count() + extra * likely.bit_count())
    for number in range(1, HIGHEST + 1):
        cards = EVERY_SUIT << number - 1
        chances[number] = each * ((can & cards).bit_count() + extra * (likely & cards).bit_count())


def _add_a_card(sums: list[float], chances: list[float]) -> None:
    """Update the chance of each sum up to 13 for one more card: a convolution, in place."""
    for total in range(HIGHEST, -1, -1):
        before, sums[total] = sums[total], 0.0
        if before:
            for number in range(1, HIGHEST + 1 - total):
                sums[total + number] += before * chances[number]


def _rule_out(sums: list[float], uncalled: int) -> None:
    left = 1.0
    for total in range(1, HIGHEST + 1):
        if uncalled >> total & 1:
            left -= sums[total]
            sums[total] = 0.0
    scale = 1 / max(left, 1e-6)
    for total in range(1, HIGHEST + 1):
        sums[total] *= scale


def could_lack(odds: Odds, cards: int) -> float:
    """The chance that the hand has none of `cards`, by the hard evidence alone."""
    chance = 1.0
    for count, can, _, _ in odds.lots:
        chance *= (1 - (can & cards).bit_count() / can.bit_count()) ** count
    return chance


def likely_lacks(odds: Odds, cards: int) -> float:
    """The chance that the hand has none of `cards`, if each of its cards is a likely one."""
    chance = 1.0
    for count, _, likely, each in odds.lots:
        chance *= (1 - each * (likely & cards).bit_count()) ** count
    return chance


def likely_count(odds: Odds, cards: int) -> float:
    total = 0.0
    for count, _, likely, each in odds.lots:
        total += count * each * (likely & cards).bit_count()
    return total
