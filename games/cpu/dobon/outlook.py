"""What the seat to move can know about the round. All of its moves share this work."""

from typing import NamedTuple

from games.cpu.dobon.bits import ALL, HIGHEST, OF_NUMBER
from games.cpu.dobon.odds import Odds, odds_of
from games.cpu.dobon.playout import Round, seat_after


class Outlook(NamedTuple):
    unseen: int
    # The other seats, in the order of play.
    rivals: list[Odds]
    # For each number: how many rivals are expected to call dobon on it, how many cards of it they
    # are expected to hold, and the chance that the stock's next card has it.
    danger: list[float]
    held: list[float]
    stocked: list[float]
    # The points that the rivals are expected to hold.
    pot: float


def outlook_of(round_: Round) -> Outlook:
    unseen = ALL & ~round_.hands[round_.turn] & ~round_.discards
    rivals = [
        odds_of(round_.readings[seat_after(round_, round_.turn, distance)], unseen)
        for distance in range(1, round_.seats)
    ]
    danger, held, pot = [0.0] * (HIGHEST + 1), [0.0] * (HIGHEST + 1), 0.0
    for odds in rivals:
        pot += odds.points
        for number in range(1, HIGHEST + 1):
            danger[number] += odds.calls[number]
            held[number] += odds.holds[number]
    return Outlook(unseen, rivals, danger, held, _stocked(unseen, held), pot)


def _stocked(unseen: int, held: list[float]) -> list[float]:
    left = [0.0] * (HIGHEST + 1)
    for number in range(1, HIGHEST + 1):
        left[number] = max((unseen & OF_NUMBER[number]).bit_count() - held[number], 0.0)
    each = 1 / max(sum(left), 1.0)
    for number in range(1, HIGHEST + 1):
        left[number] *= each
    return left
