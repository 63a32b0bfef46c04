"""What lies beyond an open slot. A row is one suit's 13 bits, and a place is one bit's index."""

from functools import cache
from typing import NamedTuple

from games.cpu.contract import View
from games.engine.cards import ORDER
from games.engine.sevens.shapes import AceKing
from games.engine.sevens.slots import BIT, ROW, bits_of

SEVEN = 6
SHIFTS = (0, 13, 26, 39)

# An open place, then the empty places that it leads to, in order.
Path = tuple[int, ...]


class Beyond(NamedTuple):
    """The cards that a slot leads to, leaving out those already laid."""

    own: int
    # Other seats' cards on the way to the farthest own card, and after it.
    before: int
    past: int

    @property
    def others(self) -> int:
        return self.before + self.past


class Sight(NamedTuple):
    """A hand and the table, as bit sets."""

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
        """The row's other open side, if it has one: from the seven, and from its far end."""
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
    """Which places of a path a hand holds: bit 0 is the open slot, and a top bit marks the end."""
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
