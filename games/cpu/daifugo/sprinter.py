"""A yardstick that plays as many cards as it can, as often as it can, as children often do.

Training never meets it, so it shows how `strong` does against an unfamiliar way of playing. Keep it
out of training, and don't change it: its published figures would have to be measured again.
"""

from games.cpu.daifugo.bits import JOKER, strength
from games.cpu.daifugo.position import Move, Position, is_reversed

# With this few cards it answers with its strongest play, to win the lead.
SPRINT = 6


def sprinter(position: Position, moves: list[Move]) -> Move:
    sprinting = position.pile and position.hand.bit_count() <= SPRINT and not position.owed

    def reluctance(move: Move) -> tuple[bool, bool, int, int]:
        cards, face, _ = move
        power = strength(face, is_reversed(position))
        return not cards, bool(cards & JOKER), -cards.bit_count(), -power if sprinting else power

    return min(moves, key=reluctance)
