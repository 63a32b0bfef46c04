"""Builds the network's inputs: 150 bytes that describe one move, one byte for each feature.

The features cover the table, the hand that the move leaves, the risk of a dobon, and the odds for
three rivals: the next two to play and the last. They use only what the moving seat can know, so
other hands are seen through the `Reading` alone. No feature names a suit, so what the network
learns about one suit holds for all four.

Some names recur:

- `fed` is the number that the move lets others call dobon on, or 0 if it offers none.
- `wanted` is the set of unseen cards that this seat could call dobon on.
- `welcome` is the set of cards that this seat could follow without using an 8.

Any change here needs new weights: see games/training/dobon/fit.py.
"""

from games.cpu.dobon.bits import (
    ACES,
    ALL,
    COSTS,
    EIGHTS,
    EVERY_SUIT,
    HIGHEST,
    JACKS,
    NUMBER,
    OF_NUMBER,
    OF_SUIT,
    QUEENS,
    ROW,
    SUMS,
    TWOS,
    add_up,
    members,
    playable_on,
    row_table,
)
from games.cpu.dobon.odds import Odds
from games.cpu.dobon.playout import DRAW, KEEP, Move, Round
from games.engine.dobon.state import ACE, EIGHT, JACK, TWO

_COUNTS = row_table([1 << 8 * place for place in range(13)])
_SIZES = [bytes([*(size <= most for most in range(6)), size]) for size in range(53)]
_TOTALS = [
    bytes([*(total == n for n in range(1, 14)), total <= 13, total <= 18, total <= 25, total // 2])
    for total in range(sum(NUMBER) + 1)
]
_NO_PROSPECTS = bytes(7)


class Outlook:
    """The round as the seat to move sees it. It holds the work that all of its moves share."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        seat, seats, reading = round_.turn, len(round_.hands), round_.reading
        self.hand = round_.hands[seat]
        self.unseen = ALL & ~self.hand & ~round_.discards
        others = [(seat + round_.step * distance) % seats for distance in range(1, seats)]
        self.others = [Odds(reading.of(s), reading.uncalled[s], self.unseen) for s in others]
        # For each number, the expected count of rivals who could call dobon on it.
        self.danger = list(map(sum, zip(*[odds.calls for odds in self.others], strict=True)))
        self.pot = sum([odds.points for odds in self.others])
        self.common = self._table()

    def describe(self, move: Move) -> bytes:
        cards, top, suit = move
        round_, others = self.round, self.others
        hand, fed, penalty = self.hand ^ cards, 0, 0
        if not cards:
            top, suit = round_.top, round_.suit
        elif hand:
            fed = NUMBER[top]
        if fed == TWO:
            penalty = round_.penalty + 2
        elif fed == JACK:
            others = others[::-1]
        elif fed == ACE:
            others = others[1:] + others[:1]
        total = add_up(SUMS, hand)
        playable, usual = playable_on(top, suit, penalty), playable_on(top, suit, 0)
        wanted = OF_NUMBER[total] & self.unseen if total <= HIGHEST else 0
        welcome, shape = _shape(hand, suit)
        parts = [
            self.common,
            shape,
            _TOTALS[total],
            self._stakes(move, hand, total, fed, penalty),
            self._chances(hand, total, top, usual, wanted, welcome),
            self._prospects(hand, total, usual) if total <= 3 * HIGHEST else _NO_PROSPECTS,
        ]
        for odds in (others[0], others[1], others[-1]):
            parts += (odds.summary, odds.replies(playable, wanted, welcome, fed))
        return b"".join(parts)

    def _table(self) -> bytes:
        round_, unseen = self.round, self.unseen
        sizes = [odds.size for odds in self.others]
        return bytes(
            (
                round_.free_draw,
                round_.dobon_return,
                round_.caught_pays,
                len(sizes),
                len(sizes) == 2,
                len(sizes) > 3,
                min(sizes),
                sizes.count(1),
                sizes.count(2),
                sum(sizes),
                int(self.pot / 5),
                int(40 * sum(self.danger)),
                unseen.bit_count(),
                (unseen & TWOS).bit_count(),
                (unseen & EIGHTS).bit_count(),
                (unseen & (ACES | JACKS)).bit_count(),
            )
        )

    def _stakes(self, move: Move, hand: int, total: int, fed: int, penalty: int) -> bytes:
        """What kind of move it is, and what a dobon on it would cost or, if returned, win."""
        round_, points, danger = self.round, add_up(COSTS, hand), min(self.danger[fed], 1)
        returns = round_.dobon_return and total == fed
        loss = 0 if returns else points + 0.8 * self.pot * round_.caught_pays
        return bytes(
            (
                move == DRAW and not round_.penalty,
                move == KEEP,
                round_.penalty if move == DRAW else 0,
                penalty,
                fed == ACE,
                fed == TWO,
                fed == EIGHT,
                fed == JACK,
                points // 3,
                returns,
                int(100 * danger),
                min(255, int(2 * danger * loss)),
                min(255, int(danger * self.pot * returns)),
                # Whether this seat will have played the top card, so that a dobon would catch it. A
                # rival who draws may still call dobon on a card that was played earlier.
                bool(fed) or round_.played_by == round_.turn,
            )
        )

    def _chances(
        self, hand: int, total: int, top: int, playable: int, wanted: int, welcome: int
    ) -> bytes:
        """Describe the chances of following the top card, and of calling a dobon soon."""
        unseen, number = self.unseen, NUMBER[top]
        percent = 100 / unseen.bit_count()
        completes = OF_NUMBER[number - total] & unseen if number > total else 0
        return bytes(
            (
                number,
                total == number,
                (hand & OF_NUMBER[number]).bit_count(),
                (unseen & OF_NUMBER[number]).bit_count(),
                bool(hand & playable),
                int(percent * (unseen & playable).bit_count()),
                int(percent * (unseen & welcome).bit_count()),
                wanted.bit_count(),
                int(2 * percent * wanted.bit_count()),
                (wanted & playable).bit_count(),
                int(2 * percent * completes.bit_count()),
            )
        )

    def _prospects(self, hand: int, total: int, playable: int) -> bytes:
        """Look one play further ahead: the dobons that the hand could wait for, or give away."""
        waits = outs = best = near = returns = 0
        danger = near_danger = 0.0
        for card in members(hand):
            number = NUMBER[card]
            danger += self.danger[number]
            follows = playable >> card & 1
            near_danger += follows * self.danger[number]
            if 0 < total - number <= HIGHEST:
                count = (OF_NUMBER[total - number] & self.unseen).bit_count()
                waits, outs, near = waits + 1, outs + count, near + follows * count
                best = count if count > best else best
                returns += total == 2 * number
        dangers = int(100 * danger / (1 + danger)), int(100 * near_danger / (1 + near_danger))
        return bytes((waits, outs, best, near, returns, *dangers))


def _shape(hand: int, suit: int) -> tuple[int, bytes]:
    """Return the cards that the hand could follow without an 8, and the hand's features.

    The features are its size, its count of each number, and how it is spread over the suits.
    """
    plain = hand & ~EIGHTS
    rows = [plain & ROW, plain >> 13 & ROW, plain >> 26 & ROW, plain >> 39]
    numbers = rows[0] | rows[1] | rows[2] | rows[3]
    welcome = numbers * EVERY_SUIT
    lengths = [row.bit_count() for row in rows]
    for length, cards in zip(lengths, OF_SUIT, strict=True):
        if length:
            welcome |= cards
    suited = rows[suit]
    in_suit = (
        lengths.pop(suit),
        bool(suited),
        bool(suited & ACES),
        bool(suited & TWOS),
        bool(suited & JACKS),
        bool(suited & QUEENS),
        SUMS[suited],
    )
    links = (plain.bit_count() - numbers.bit_count(), lengths.count(0), bool(hand & EIGHTS))
    counts = add_up(_COUNTS, hand).to_bytes(13, "little")
    shape = bytes((*in_suit, *sorted(lengths), *links, bool(hand & TWOS)))
    return welcome, _SIZES[hand.bit_count()] + counts + shape
