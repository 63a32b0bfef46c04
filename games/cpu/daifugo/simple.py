"""The rule-based players: `easy`, `normal`, and the yardstick `greedy`.

Each is given the legal moves in card order, and takes the first of those that it likes equally.
"""

from games.cpu.daifugo.bits import (
    ALL,
    FACES,
    JOKER,
    JOKER_FACE,
    count_at,
    strength,
    suits_at,
)
from games.cpu.daifugo.plan import plays_needed
from games.cpu.daifugo.position import (
    PASS,
    PLAY,
    Move,
    Position,
    cuts,
    is_forbidden_finish,
    is_reversed,
    revolts,
    rivals_of,
)

# `greedy` breaks up a set, or spends the joker, only with this few cards.
GREEDY_HURRY = 5
# `normal` stops saving its best cards when it has this few plays left, or a rival this few cards.
FEW_PLAYS, RIVAL_NEARLY_OUT = 4, 3


def easy(position: Position, moves: list[Move]) -> Move:
    """The weakest legal play, with as few cards as possible. Those with the joker come last."""
    best, least = PASS, 0
    for move in moves:
        weight = 16 * _weight(position, move) + move[0].bit_count()
        if move[0] and (not best[0] or weight < least):
            best, least = move, weight
    return best


def greedy(position: Position, moves: list[Move]) -> Move:
    """A fixed baseline. Don't change it: every published figure would have to be measured again."""
    if position.phase != PLAY:
        return easy(position, moves)
    tidy = [move for move in moves if _is_tidy(position, move)]
    if tidy:
        best = tidy[0]
        for move in tidy:
            if _weight(position, move) < _weight(position, best):
                best = move
        return best
    return easy(position, moves) if position.hand.bit_count() <= GREEDY_HURRY else PASS


def _is_tidy(position: Position, move: Move) -> bool:
    """Whether it has no joker, and is a whole set or a run that answers one."""
    cards, face, run = move
    if not cards or cards & JOKER:
        return False
    return position.pile != 0 if run else suits_at(cards, face) == suits_at(position.hand, face)


def _weight(position: Position, move: Move) -> int:
    return strength(move[1], is_reversed(position)) + (2 * FACES if move[0] & JOKER else 0)


def normal(position: Position, moves: list[Move]) -> Move:
    """Keep sets and runs whole, save the best cards for the end, and then go out with them."""
    plays = plays_needed(position, position.hand)
    hurried = plays <= FEW_PLAYS
    for seat in rivals_of(position):
        hurried = hurried or position.counts[seat] <= RIVAL_NEARLY_OUT
    best, most = moves[0], -1000
    for move in moves:
        liking = _liking(position, move, plays, hurried) if move[0] else 0
        if liking > most:
            best, most = move, liking
    return best


def _liking(position: Position, move: Move, plays: int, hurried: bool) -> int:
    """How much `normal` prefers this move to a pass."""
    cards, face, _ = move
    left = position.hand & ~cards
    saved = plays - plays_needed(position, left)
    lasting = strength(face, position.revolution)
    if position.phase != PLAY:
        return 12 * saved - lasting - (FACES if cards & JOKER else 0)
    if not left:
        return -100 if is_forbidden_finish(position, move) else 100
    sure = _is_sure(position, move)
    if sure and plays - saved <= 1 and not _must_foul(position, left):
        return 80 - _weight(position, move)
    liking = 20 - lasting - 14 * (1 - saved) - (60 if _must_foul(position, left) else 0)
    if revolts(position, move):
        liking += _gain_from_revolution(position, left)
    if not position.pile:
        return liking - (30 if cards & JOKER else 0) - (4 if cuts(position, move) else 0)
    if hurried:
        return liking + (9 if sure else 0) - (4 if cards & JOKER else 0)
    return liking - (30 if cards & JOKER else 0) - (9 if lasting >= FACES - 1 else 0)


def _is_sure(position: Position, move: Move) -> bool:
    """Whether no unplayed set could beat it. The joker is ignored, and runs are taken to stand."""
    cards, face, run = move
    if run or face == JOKER_FACE or cuts(position, move):
        return True
    others, reverse = ALL & ~position.played & ~position.hand, is_reversed(position)
    for stronger in range(strength(face, reverse) + 1, FACES):
        if count_at(others, strength(stronger, reverse)) >= cards.bit_count():
            return False
    return True


def _must_foul(position: Position, hand: int) -> bool:
    """Whether the hand has no face left that it may go out with."""
    if not position.foul_finish:
        return False
    for face in range(FACES):
        cards = hand & 15 << 4 * face
        if cards and not is_forbidden_finish(position, (cards, face, False)):
            return False
    return True


def _gain_from_revolution(position: Position, hand: int) -> int:
    gain = 0
    for face in range(FACES):
        if suits_at(hand, face):
            gain += FACES // 2 - strength(face, position.revolution)
    return gain
