"""Dobon's training rounds, and the player's own rules and features under them, compiled."""

from typing import Any

import numpy as np

from games.cpu.dobon import bits, features, odds, opponent, outlook, playout, reading, replies
from games.training.compiling import allow, compiled, record_of
from games.training.dobon import rounds, trial

READING = record_of(reading.Reading, can=(int, reading.PLACES), likely=(int, reading.PLACES))
ROUND = record_of(
    playout.Round,
    hands=(int, rounds.MOST_SEATS),
    readings=(READING, rounds.MOST_SEATS),
    order=(int, 52),
)


def blank_rounds(count: int) -> Any:
    return np.zeros(count, ROUND)


allow(bits, reading, playout, opponent, odds, replies, outlook, features, rounds, trial)
deal_all = compiled(rounds.deal_all)
advance = compiled(rounds.advance)
play_trial = compiled(trial.play)
