"""Daifugō's training rounds, and the player's own features under them, compiled."""

from typing import Any

import numpy as np

from games.cpu.daifugo import beliefs, bits, features, outlook, plan, position, reading, simple
from games.training.compiling import allow, compiled, record_of
from games.training.daifugo import dealing, moves, rounds, rules

ROUND = record_of(rules.Round, **dict.fromkeys(rules.SEAT_LISTS, (int, position.MOST_SEATS)))


def blank_rounds(count: int) -> Any:
    return np.zeros(count, ROUND)


allow(bits, position, reading, beliefs, plan, simple, outlook, features)
allow(moves, rules, dealing, rounds)
deal_all = compiled(rounds.deal_all)
advance = compiled(rounds.advance)
