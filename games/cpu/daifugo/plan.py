"""Splits a hand into as few plays as it easily can: some runs, and a set of each face left."""

from games.cpu.daifugo.bits import NATURALS, faces_in, run_starts
from games.cpu.daifugo.position import Position


def run_cards(hand: int) -> int:
    """Every card that is part of a run without the joker."""
    starts = run_starts(hand, 3)
    return starts | starts << 4 | starts << 8


def best_run(position: Position, hand: int) -> int:
    """The cards of the run that saves the most plays, or 0 if none saves any."""
    best = most = 0
    starts = run_starts(hand, 3) if position.runs else 0
    while starts:
        low = starts & -starts
        starts ^= low
        cards, card = low | low << 4, low << 8
        while hand & card & NATURALS:
            cards |= card
            card <<= 4
            saved = faces_in(hand) - faces_in(hand & ~cards) - 1
            if saved > most:
                best, most = cards, saved
    return best


def without_runs(position: Position, hand: int) -> tuple[int, int]:
    """The cards that are left for sets, and the number of runs that took the rest."""
    runs, cards = 0, best_run(position, hand)
    while cards:
        runs, hand = runs + 1, hand & ~cards
        cards = best_run(position, hand)
    return hand, runs


def plays_needed(position: Position, hand: int) -> int:
    """The joker isn't counted, since it can join another play."""
    rest, runs = without_runs(position, hand)
    return faces_in(rest) + runs
