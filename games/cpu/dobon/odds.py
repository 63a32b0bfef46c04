"""Estimates probabilities for one hidden hand, from its lots in the `Reading`.

The cards of a hand are treated as independent draws from their lots, which is approximate but fast.
The distribution of the hand's sum comes from multiplying generating functions.
"""

from struct import Struct

from games.cpu.dobon.bits import ACES, EIGHTS, HIGHEST, JACKS, TWOS, add_up, row_table
from games.cpu.dobon.reading import LIKELY_WEIGHT, Lot

# A set of cards is written as a polynomial whose coefficient n counts its cards of number n. In a
# product of such polynomials, coefficient n counts the ways to reach the sum n. Each polynomial is
# packed into one integer, 64 bits for each coefficient, so `*` multiplies them.
_POLYNOMIALS = row_table([1 << 64 * number for number in range(1, HIGHEST + 1)])
_DIGITS = Struct(f"<{HIGHEST + 1}Q")
_UP_TO_HIGHEST = (1 << 8 * _DIGITS.size) - 1
# A hand of more cards than this almost never adds up to 13 or less, so it can't call dobon.
_MOST_CARDS = 5
_NEVER = [0.0] * (HIGHEST + 1)
_COSTLY = ACES | TWOS | EIGHTS | JACKS


class Odds:
    __slots__ = ("calls", "lots", "points", "size", "summary")

    def __init__(self, lots: list[Lot], uncalled: int, unseen: int) -> None:
        # Each entry is a lot's count, its possible cards, the chance of each of those, its likely
        # cards, and the chance of each of those.
        self.lots: list[tuple[int, int, float, int, float]] = []
        size, twos, eights, costly, vague = 0, 0.0, 0.0, 0.0, 0.0
        for count, can, likely in lots:
            can = can & unseen or unseen
            likely = likely & unseen or can
            each = 1 / likely.bit_count()
            self.lots.append((count, can, 1 / can.bit_count(), likely, each))
            size += count
            twos += count * each * (likely & TWOS).bit_count()
            eights += count * each * (likely & EIGHTS).bit_count()
            costly += count * each * (likely & _COSTLY).bit_count()
            vague += count / each
        self.size = size
        self.points = 7 * size + 13 * costly
        # For each number, the chance that the hand adds up to it.
        self.calls = self._sums(uncalled) if size <= _MOST_CARDS else _NEVER
        self.summary = bytes(
            (
                size == 1,
                size <= 2,
                size <= 3,
                size <= 4,
                size,
                int(100 * twos / (1 + twos)),
                int(100 * eights / (1 + eights)),
                int(self.points / 5),
                int(100 * sum(self.calls)),
                int(100 * vague / size / unseen.bit_count()),
            )
        )

    def _sums(self, uncalled: int) -> list[float]:
        product, total = 1, 1
        for count, can, _, likely, _ in self.lots:
            ways = add_up(_POLYNOMIALS, can) + (LIKELY_WEIGHT - 1) * add_up(_POLYNOMIALS, likely)
            for _ in range(count):
                product = product * ways & _UP_TO_HIGHEST
            total *= (can.bit_count() + (LIKELY_WEIGHT - 1) * likely.bit_count()) ** count
        counts = list(_DIGITS.unpack(product.to_bytes(_DIGITS.size, "little")))
        while uncalled:
            number = uncalled.bit_length() - 1
            uncalled ^= 1 << number
            total -= counts[number]
            counts[number] = 0
        return [ways / total for ways in counts] if total else _NEVER

    def replies(self, playable: int, wanted: int, welcome: int, fed: int) -> bytes:
        """Return features, as scaled probabilities, for what this rival may do next.

        They say whether it can follow at all, holds a card that the deciding seat could call dobon
        on (`wanted`), holds cards that the deciding seat could follow (`welcome`), and can call
        dobon on the number just played (`fed`).
        """
        stuck = likely_stuck = 1.0
        holds = gives = suits = leaves = 0.0
        for count, can, any_one, likely, each in self.lots:
            follows = likely & playable
            stuck *= (1 - any_one * (can & playable).bit_count()) ** count
            likely_stuck *= (1 - each * follows.bit_count()) ** count
            each *= count
            suits += each * (likely & welcome).bit_count()
            leaves += each * (follows & welcome).bit_count()
            if wanted:
                holds += each * (likely & wanted).bit_count()
                gives += each * (follows & wanted).bit_count()
        return bytes(
            (
                int(100 * stuck),
                int(100 * likely_stuck),
                int(100 * holds / (1 + holds)),
                int(200 * gives / (1 + gives)),
                int(100 * suits / self.size),
                int(100 * leaves / self.size),
                int(100 * self.calls[fed]),
            )
        )
