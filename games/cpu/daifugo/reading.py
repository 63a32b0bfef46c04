"""What a seat's plays and passes suggest about its hand.

Most people lead their weakest cards, answer as cheaply as they can, and keep sets together. So a
seat that passes on a pair probably has no stronger pair. A seat's `doubts` have a bit for each face
and count: bit `4 * face + count - 1` says that it probably doesn't hold exactly that many. A play
that goes against the doubts is a surprise, after which `beliefs` trusts them far less.

Call these functions before the move changes the position.
"""

from games.cpu.daifugo.bits import FACES, JOKER, JOKER_FACE, NATURALS, SPADES, strength
from games.cpu.daifugo.position import Move, Position, is_reversed

# A seat with this few cards breaks up its sets, and spends its joker.
FEW_CARDS = 5


def note_play(position: Position, seat: int, move: Move) -> None:
    cards, face, run = move
    position.known[seat] &= ~cards
    careful = position.counts[seat] > FEW_CARDS
    if _is_surprise(position, seat, move):
        position.surprises[seat] += 1
    if run or cards & JOKER:
        return
    its_face = 15 << 4 * face
    if not position.pile:
        position.doubts[seat] |= NATURALS & ~_stronger(position, face)
        return
    if position.pile_face != JOKER_FACE and not position.lock:
        between = _stronger(position, position.pile_face) & ~_stronger(position, face)
        position.doubts[seat] |= between & SPADES << cards.bit_count() - 1
    position.doubts[seat] &= ~its_face
    if careful:
        position.doubts[seat] |= its_face


def note_pass(position: Position, seat: int) -> None:
    size = position.pile.bit_count()
    if position.pile_run or position.pile_face == JOKER_FACE or position.lock or size > 4:
        return
    counts, joker = 1 << size - 1, 0
    if position.counts[seat] <= FEW_CARDS:
        counts, joker = 16 - counts, JOKER if size == 1 else 0
    position.doubts[seat] |= _stronger(position, position.pile_face) & SPADES * counts | joker


def note_gift(position: Position, seat: int, to: int, cards: int) -> None:
    """`cards` is 0 if they weren't seen. They may then be any that the giver was known to hold."""
    position.known[seat] = position.known[seat] & ~cards if cards else 0
    position.known[to] |= cards
    position.doubts[to] = 0


def _is_surprise(position: Position, seat: int, move: Move) -> bool:
    cards, face, run = move
    if run and not position.pile:
        return True
    if position.counts[seat] <= FEW_CARDS and position.pile:
        return False
    if cards & JOKER:
        return position.counts[seat] > 1
    return not run and position.doubts[seat] >> 4 * face + cards.bit_count() - 1 & 1 != 0


def _stronger(position: Position, face: int) -> int:
    """All four bits of every face that is stronger than this one."""
    above = FACES - 1 - strength(face, is_reversed(position))
    bits = (1 << 4 * above) - 1
    return bits if is_reversed(position) else bits << 4 * (face + 1)
