"""Infers what each hidden hand may hold from public events: a belief state, called a reading.

A hand is modelled as a list of lots. A lot is a group of cards that came into the hand together,
such as the deal or one draw, so the same evidence applies to all of them.

Hard evidence narrows a lot's possible cards: a seat that was forced to draw held nothing playable.
Soft evidence narrows only its likely cards: a seat that played a cheap card probably had no
costlier one to play. The reading also records the sums that a hand can't have, because the seat
didn't call dobon on them.

`odds` turns a reading into probabilities, and `sampling` deals hands that fit it.
"""

from games.cpu.dobon.bits import (
    ALL,
    EIGHTS,
    EVERY_SUIT,
    NUMBER,
    OF_SUIT,
    POINTS,
    ROW,
)

# A lot is its number of cards, the set of cards that they can be, and the set that they are likely
# to be. "Likely" assumes that the seat plays costly cards first and draws only when it must.
Lot = tuple[int, int, int]
# How many times as probable a likely card is as one that is merely possible.
LIKELY_WEIGHT = 16


def _shed_before(card: int) -> int:
    """The cards that most players would have played in preference to `card`.

    A card of another suit must be better by a margin, since players also choose by suit.
    """
    if 1 << card & EIGHTS:
        return ALL & ~EIGHTS
    urge = [number + points // 2 for number, points in zip(NUMBER, POINTS, strict=True)]
    margins = [0 if other // 13 == card // 13 else 3 for other in range(52)]
    return ~EIGHTS & sum(1 << c for c in range(52) if urge[c] > urge[card] + margins[c])


SHED_BEFORE = [_shed_before(card) for card in range(52)]


class Reading:
    __slots__ = ("lots", "uncalled")

    def __init__(self, lots: list[list[Lot]], uncalled: list[int]) -> None:
        # Each seat's lots, oldest first. Copies of a reading share the inner lists, so those are
        # replaced and never changed in place.
        self.lots = lots
        # For each seat, bit n says that its hand does not add up to n.
        self.uncalled = uncalled

    @classmethod
    def blank(cls, sizes: list[int]) -> "Reading":
        return cls([[(size, ALL, ALL)] for size in sizes], [0] * len(sizes))

    def copy(self) -> "Reading":
        return Reading(self.lots.copy(), self.uncalled.copy())

    def reconcile(self, sizes: list[int]) -> None:
        """Reset the reading of any hand whose real size differs from what the events imply."""
        for seat, size in enumerate(sizes):
            if sum(lot[0] for lot in self.lots[seat]) != size:
                self.lots[seat], self.uncalled[seat] = [(size, ALL, ALL)], 0

    def of(self, seat: int) -> list[Lot]:
        """The seat's lots.

        If it holds a single card, the sums that it can't have rule out cards.
        """
        lots = self.lots[seat]
        if len(lots) != 1 or lots[0][0] != 1:
            return lots
        left = ~((self.uncalled[seat] >> 1 & ROW) * EVERY_SUIT)
        return [(1, lots[0][1] & left, lots[0][2] & left)]

    def lacks(self, seat: int, cards: int, surely: bool) -> None:
        """Note that the seat holds none of `cards`: for certain if `surely`, or else probably."""
        left, maybe = ~cards, ~cards if surely else ALL
        self.lots[seat] = [(n, can & maybe, likely & left) for n, can, likely in self.of(seat)]

    def took(self, seat: int, count: int) -> None:
        self.lots[seat] = [*self.of(seat), (count, ALL, ALL)]
        self.uncalled[seat] = 0

    def kept(self, seat: int, playable: int, surely: bool) -> None:
        """Note that the seat drew one card and did not play it."""
        self.lots[seat] = [*self.of(seat), (1, ALL & ~playable if surely else ALL, ALL & ~playable)]
        self.uncalled[seat] = 0

    def shed(self, seat: int, card: int) -> None:
        """Remove a played card from the oldest lot that could have held it.

        The oldest lot is the one that most is known about, so this choice assumes the least about
        the cards that remain.
        """
        lots, bit = self.lots[seat].copy(), 1 << card
        place = 0
        while place < len(lots) - 1 and not lots[place][2] & bit:
            place += 1
        if not lots[place][2] & bit:
            place = next((i for i, lot in enumerate(lots) if lot[1] & bit), place)
        count, can, likely = lots[place]
        lots[place : place + 1] = [(count - 1, can, likely)] if count > 1 else []
        self.lots[seat] = lots
        self.uncalled[seat] >>= NUMBER[card]

    def named(self, seat: int, suit: int) -> None:
        """A seat that names a suit is likely to hold a card of it."""
        lots = self.lots[seat]
        for place, (count, can, likely) in enumerate(lots):
            if of_suit := likely & OF_SUIT[suit] & ~EIGHTS:
                rest = [(count - 1, can, likely)] if count > 1 else []
                self.lots[seat] = [*lots[:place], (1, can, of_suit), *rest, *lots[place + 1 :]]
                return

    def nobody_called(self, top: int, played_by: int | None) -> None:
        bit = 1 << NUMBER[top]
        self.uncalled = [
            sums if seat == played_by else sums | bit for seat, sums in enumerate(self.uncalled)
        ]

    def did_not_call(self, seat: int, top: int) -> None:
        self.uncalled[seat] |= 1 << NUMBER[top]

    def reshuffled(self, cards: int) -> None:
        """Note that these discards went back into the stock, so no hand holds them yet."""
        for seat in range(len(self.lots)):
            self.lacks(seat, cards, surely=True)

    def played(
        self, seat: int, cards: list[int], suit: int, playable: int, drawn: int | None
    ) -> None:
        """Note a play. A card that was played as soon as it was drawn was never part of a lot."""
        if drawn is None and len(cards) == 1:
            self.lacks(seat, playable & SHED_BEFORE[cards[0]], surely=False)
        for card in cards:
            if card != drawn:
                self.shed(seat, card)
        if 1 << cards[-1] & EIGHTS:
            self.named(seat, suit)
