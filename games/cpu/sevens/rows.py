"""Describes the cards that lie beyond an open slot, which is what makes a slot worth filling.

- A row is the 13 bits of one suit, and a place is an index into it: 0 is the ace and 6 the seven.
- A path is an open place followed by the empty places that it leads to, in order. With only ♠7 and
  ♠8 laid, the paths of spades are 6-5-4-3-2-A and 9-10-J-Q-K.
- A pattern is a small integer that says which places of a path a hand holds. It doesn't depend on
  the suit or the direction, so it can index a table of scores.
"""

from functools import cache
from typing import NamedTuple

from games.cpu.contract import View
from games.engine.cards import ORDER
from games.engine.sevens.shapes import AceKing
from games.engine.sevens.slots import BIT, ROW, bits_of

SEVEN = 6
SHIFTS = (0, 13, 26, 39)
# The aces and kings.
ENDS = sum((1 | 1 << 12) << shift for shift in SHIFTS)

Path = tuple[int, ...]


class Beyond(NamedTuple):
    """Counts of the cards that a slot leads to, leaving out those already laid."""

    # The cards in the seat's own hand.
    own: int
    # Other seats' cards that come before the seat's farthest card.
    before: int
    # Other seats' cards that come after it.
    past: int

    @property
    def others(self) -> int:
        return self.before + self.past


class Sight(NamedTuple):
    """What a seat can see without reading the events: its hand and the table, as bitboards."""

    hand: int
    filled: int
    ace_king: AceKing

    @classmethod
    def of(cls, view: View) -> "Sight":
        filled = sum(BIT[laid["card"]] for laid in view.table["laid"])
        return cls(bits_of(view.table["hand"]), filled, view.rules["ace_king"])

    def beyond(self, slot: str) -> Beyond:
        place = ORDER[slot] % 13
        shift = ORDER[slot] - place
        ways = [
            beyond(pattern(self.hand >> shift, path))
            for path in paths(self.filled >> shift & ROW, self.ace_king)
            if path[0] == place
        ]
        return Beyond(*map(sum, zip(*ways, strict=True)))

    def other_side(self, slot: str) -> tuple[Beyond, Beyond] | None:
        """Count the cards on the row's other open side, or return None if there isn't one.

        The first count goes outward from the seven, and the second inward from the far end.
        """
        place = ORDER[slot] % 13
        shift = ORDER[slot] - place
        for path in paths(self.filled >> shift & ROW, self.ace_king):
            if path[0] != place:
                hand = self.hand >> shift
                outward, inward = (place, *path), (place, *reversed(path))
                return beyond(pattern(hand, outward)), beyond(pattern(hand, inward))
        return None


def paths(row: int, ace_king: AceKing) -> tuple[Path, ...]:
    """A path for each open slot of a row. An unlaid seven has two, since it leads both ways."""
    low, high = _empty(row & 0x3F, SEVEN - 1, -1), _empty(row & 0x1F80, SEVEN + 1, 1)
    if not row >> SEVEN & 1:
        return (SEVEN, *low), (SEVEN, *high)
    if low and high:
        return low, high
    last = low or high
    if not last:
        return ()
    if ace_king == "ends" or len(last) == 1:
        return (last,)
    return (last[::-1],) if ace_king == "tunnel" else (last, last[::-1])


@cache
def _empty(side: int, first: int, step: int) -> Path:
    return tuple(place for place in range(first, first + 6 * step, step) if not side >> place & 1)


def pattern(hand: int, path: Path) -> int:
    """Encode which places of a path the hand holds.

    Bit 0 is the open slot, bit 1 the next place, and so on. An extra 1 on top marks the length.
    """
    bits = 1
    for place in reversed(path):
        bits = bits << 1 | hand >> place & 1
    return bits


@cache
def beyond(bits: int) -> Beyond:
    """Count the cards of a pattern that follow its open slot."""
    length = bits.bit_length() - 2
    held = bits >> 1 ^ 1 << length
    own, reach = held.bit_count(), held.bit_length()
    return Beyond(own, reach - own, length - reach)
