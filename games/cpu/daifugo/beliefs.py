"""How many cards of each face each rival probably holds.

Each face's unseen cards are shared among the rivals, and every way of sharing them has a weight.
A rival's weights for 0 to 4 cards are the coefficients of a polynomial, so the product of the
polynomials sums over all the ways at once. Each rival also has a pull, which is adjusted by
iterative proportional fitting until it is expected to hold as many cards as it really has.
"""

from games.cpu.daifugo.bits import ALL, JOKER_FACE, count_at, suits_at
from games.cpu.daifugo.position import MOST_SEATS, Position

FACES_AND_JOKER, COUNTS = JOKER_FACE + 1, 5
# The weight of a doubted count, for a seat that has caused no surprise and for one that has.
TRUSTED, DISTRUSTED = 0.02, 0.4
PASSES = 4
# All the pulls move at once, so each takes only part of its step. Full steps swing to and fro.
DAMPING = 0.8
LEAST_PULL, MOST_PULL = 0.03, 30.0

Polynomial = tuple[float, float, float, float, float]


def place_of(seat: int, face: int) -> int:
    """Where a seat's chances of holding 0 to 4 of a face start, in the list from `chances_of`."""
    return (seat * FACES_AND_JOKER + face) * COUNTS


def chances_of(position: Position) -> list[float]:
    unseen = ALL & ~position.played & ~position.hand
    hidden = [0] * MOST_SEATS
    for seat in range(position.seats):
        if seat != position.turn:
            unseen &= ~position.known[seat]
            hidden[seat] = position.counts[seat] - position.known[seat].bit_count()
    # A fallen seat's cards leave unseen. The mover's own place in the lists stands for them.
    hidden[position.turn] = unseen.bit_count() - sum(hidden)
    holders = [seat for seat in range(position.seats) if hidden[seat] > 0]
    pulls = [len(holders) * cards / max(unseen.bit_count(), 1) for cards in hidden]
    chances = _known_counts(position)
    for _ in range(PASSES):
        expected = [0.0] * MOST_SEATS
        for face in range(FACES_AND_JOKER):
            if suits_at(unseen, face):
                _share(position, holders, pulls, face, count_at(unseen, face), chances, expected)
        for seat in holders:
            pull = pulls[seat] * (hidden[seat] / max(expected[seat], 0.01)) ** DAMPING
            pulls[seat] = min(max(pull, LEAST_PULL), MOST_PULL)
    return chances


def _known_counts(position: Position) -> list[float]:
    chances = [0.0] * (MOST_SEATS * FACES_AND_JOKER * COUNTS)
    for seat in range(position.seats):
        if position.known[seat] and seat != position.turn:
            for face in range(FACES_AND_JOKER):
                chances[place_of(seat, face) + count_at(position.known[seat], face)] = 1.0
    return chances


def _share(
    position: Position,
    holders: list[int],
    pulls: list[float],
    face: int,
    cards: int,
    chances: list[float],
    expected: list[float],
) -> None:
    """Share out one face's unseen cards. Set its `chances`, and add to the `expected` totals."""
    weights = [_weights(position, seat, face, pulls[seat]) for seat in holders]
    everyone = weights[0]
    for each in weights[1:]:
        everyone = _times(everyone, each)
    for index, seat in enumerate(holders):
        own, others = weights[index], _over(everyone, weights[index])
        place = place_of(seat, face) + _known_at(position, seat, face)
        for count in range(cards + 1):
            chance = max(own[count] * others[cards - count] / everyone[cards], 0.0)
            chances[place + count] = chance
            expected[seat] += count * chance


def _known_at(position: Position, seat: int, face: int) -> int:
    known = position.known[seat]
    return count_at(known, face) if known and seat != position.turn else 0


def _weights(position: Position, seat: int, face: int, pull: float) -> Polynomial:
    doubts = 0 if seat == position.turn else suits_at(position.doubts[seat], face)
    two, three = pull * pull / 2, pull * pull * pull / 6
    if not doubts:
        return 1.0, pull, two, three, three * pull / 4
    doubts >>= _known_at(position, seat, face)
    doubted = DISTRUSTED if position.surprises[seat] else TRUSTED
    return (
        1.0,
        pull * (doubted if doubts & 1 else 1.0),
        two * (doubted if doubts & 2 else 1.0),
        three * (doubted if doubts & 4 else 1.0),
        three * pull / 4 * (doubted if doubts & 8 else 1.0),
    )


def _times(one: Polynomial, other: Polynomial) -> Polynomial:
    """The product, up to the fourth power. Every polynomial here starts with 1."""
    _, a1, a2, a3, a4 = one
    _, b1, b2, b3, b4 = other
    return (
        1.0,
        a1 + b1,
        a2 + a1 * b1 + b2,
        a3 + a2 * b1 + a1 * b2 + b3,
        a4 + a3 * b1 + a2 * b2 + a1 * b3 + b4,
    )


def _over(product: Polynomial, factor: Polynomial) -> Polynomial:
    """Undo `_times`, by long division."""
    _, b1, b2, b3, b4 = factor
    a1 = product[1] - b1
    a2 = product[2] - a1 * b1 - b2
    a3 = product[3] - a2 * b1 - a1 * b2 - b3
    return 1.0, a1, a2, a3, product[4] - a3 * b1 - a2 * b2 - a1 * b3 - b4
