"""The legal moves of a position. A test holds them to the engine's legal actions."""

from games.cpu.daifugo.bits import (
    FACES,
    JOKER,
    JOKER_FACE,
    NATURALS,
    SPADE_THREE,
    SPADES,
    THREE,
    face_of,
    strength,
    suits_at,
)
from games.cpu.daifugo.plan import run_cards
from games.cpu.daifugo.position import PASS, PLAY, Move, Position, is_reversed

# Every choice of suits, by size and then in card order.
SUBSETS = (1, 2, 4, 8, 3, 5, 9, 6, 10, 12, 7, 11, 13, 14, 15)


def moves_of(position: Position) -> list[Move]:
    hand = position.hand
    if position.phase != PLAY:
        return [(1 << bit, face_of(1 << bit), False) for bit in range(53) if hand >> bit & 1]
    moves = [PASS]
    size = position.pile.bit_count()
    if not size:
        moves.pop()
    elif position.pile_face == JOKER_FACE:
        if position.spade_three and hand & SPADE_THREE:
            moves.append((SPADE_THREE, THREE, False))
        return moves
    usable = hand & (SPADES * position.lock | JOKER) if position.lock else hand
    if not size or not position.pile_run:
        _add_sets(position, usable, size, moves)
    if position.runs and (not size or position.pile_run):
        _add_runs(position, usable, size, moves)
    return moves


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves, less those that only swap a suit for another that matters no more."""
    matters = position.hand
    if not position.suit_lock:
        matters = run_cards(position.hand) | SPADE_THREE | JOKER
    moves = moves_of(position)
    kept = [moves[0]]
    for cards, face, run in moves[1:]:
        last = kept[-1]
        alike = face == last[1] and cards.bit_count() == last[0].bit_count()
        if run or not alike or (cards ^ last[0]) & matters:
            kept.append((cards, face, run))
    return kept


def _beats(position: Position, face: int) -> bool:
    reverse = is_reversed(position)
    return not position.pile or strength(face, reverse) > strength(position.pile_face, reverse)


def _add_sets(position: Position, hand: int, size: int, moves: list[Move]) -> None:
    """`size` is 0 for sets of any size."""
    for face in range(FACES):
        held = suits_at(hand, face)
        if held and _beats(position, face):
            for wild in range(2 if hand & JOKER else 1):
                for suits in SUBSETS:
                    if suits & held == suits and size in (0, suits.bit_count() + wild):
                        moves.append((suits << 4 * face | wild * JOKER, face, False))
    if hand & JOKER and size <= 1:
        moves.append((JOKER, JOKER_FACE, False))


def _add_runs(position: Position, hand: int, size: int, moves: list[Move]) -> None:
    for face in range(FACES - 2):
        for suit in range(4 if _beats(position, face) else 0):
            span = 0
            for length in range(1, FACES - face + 1):
                span |= 1 << 4 * (face + length - 1) + suit
                if (span & ~hand).bit_count() > (hand & JOKER != 0):
                    break
                if length >= 3 and size in (0, length):
                    _add_fillings(hand, span, face, moves)


def _add_fillings(hand: int, span: int, face: int, moves: list[Move]) -> None:
    own = span & hand & NATURALS
    moves.append((own if own == span else own | JOKER, face, True))
    left = span if own == span and hand & JOKER else 0
    while left:
        card = left & -left
        left ^= card
        moves.append((span ^ card | JOKER, face, True))
