"""Describes a move as numbers for the network: the table, the move, and what the move leaves.

Faces are listed from weak to strong, so that what is learnt in one order serves the other. Changing
anything here means training the network again. Every list has a float in it, if only by `1.0 *`,
so that it compiles to a list of floats.
"""

from games.cpu.daifugo.beliefs import place_of
from games.cpu.daifugo.bits import (
    EIGHT,
    FACES,
    FIVE,
    JACK,
    JOKER,
    JOKER_FACE,
    SEVEN,
    SPADE_THREE,
    TEN,
    count_at,
    faces_in,
    run_starts,
    strength,
    suits_at,
)
from games.cpu.daifugo.outlook import Outlook, lead_stands, play_stands
from games.cpu.daifugo.plan import run_cards, without_runs
from games.cpu.daifugo.position import (
    DISCARD,
    EXCHANGE,
    GIVE,
    NEVER,
    NOBODY,
    PLAY,
    SETS_AND_RUNS,
    Move,
    Position,
    cuts,
    is_forbidden_finish,
    is_reversed,
    line_for,
    lock_after,
    phase_after,
    revolts,
    skips,
    turns_back,
)
from games.cpu.daifugo.reading import FEW_CARDS

WIDTH = 225
# The next two rivals and the previous one are described one by one.
NEIGHBOURS, RIVAL_WIDTH = 3, 18
# A rival's cards are summed over these ranges of strength.
BANDS = (0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4)
WEAKEST_PLAYS = 4


def describe_table(position: Position, outlook: Outlook) -> list[float]:
    """The part of a move's description that all the moves of a turn share."""
    row = _rules(position) + _situation(position, outlook)
    for place in range(FACES + 1):
        row.append(count_at(outlook.others, strength(place, position.revolution)))
    for neighbour in range(NEIGHBOURS):
        seat = _neighbour(outlook, neighbour)
        row += [0.0] * RIVAL_WIDTH if seat == NOBODY else _rival(position, outlook, seat)
    return row


def describe_move(position: Position, outlook: Outlook, move: Move) -> list[float]:
    plays = position.phase == PLAY and move[0] != 0
    hand = position.hand & ~move[0]
    revolution = position.revolution != (plays and revolts(position, move))
    row = _move(position, move, plays) + _pile(position, outlook, move, revolution)
    row += _faces(outlook, hand, revolution)
    row += _cards(position, hand)
    row += _plan(position, outlook, hand, revolution)
    return row


def _neighbour(outlook: Outlook, neighbour: int) -> int:
    if neighbour >= len(outlook.rivals):
        return NOBODY
    return outlook.rivals[-1 if neighbour == NEIGHBOURS - 1 else neighbour]


def _rules(position: Position) -> list[float]:
    return [
        1.0 * position.runs,
        position.revolutions != NEVER,
        position.revolutions == SETS_AND_RUNS,
        position.eight_cuts != NEVER,
        position.spade_three,
        position.pass_locks,
        position.suit_lock,
        position.foul_finish,
        position.eleven_back,
        position.five_skip,
        position.seven_pass,
        position.ten_discard,
    ]


def _situation(position: Position, outlook: Outlook) -> list[float]:
    counts = [position.counts[seat] for seat in outlook.rivals]
    first_is_free = position.best_points == position.seats - 1
    return [
        1.0 * (position.phase == EXCHANGE),
        position.phase == GIVE,
        position.phase == DISCARD,
        position.owed,
        len(counts),
        len(counts) == 1,
        min(counts),
        1 / min(counts),
        max(counts),
        position.best_points,
        position.worst_points,
        first_is_free,
        first_is_free and position.champion == position.turn,
        first_is_free and position.champion != NOBODY,
        position.pile == 0,
        position.revolution,
        position.back,
    ]


def _rival(position: Position, outlook: Outlook, seat: int) -> list[float]:
    singles = pairs = larger = 0.0
    bands = [0.0] * (BANDS[-1] + 1)
    for place in range(FACES):
        at = place_of(seat, strength(place, position.revolution))
        one, two = outlook.chances[at + 1], outlook.chances[at + 2]
        more = outlook.chances[at + 3] + outlook.chances[at + 4]
        singles, pairs, larger = singles + one, pairs + two, larger + more
        bands[BANDS[place]] += one + two + more
    cards = position.counts[seat]
    bands += [singles, pairs, larger, outlook.chances[place_of(seat, JOKER_FACE) + 1]]
    bands += [1 / (singles + pairs + larger + 0.5), cards, cards == 1, cards == 2]
    bands += [1.0 * (cards <= FEW_CARDS), position.surprises[seat] > 0, position.passed >> seat & 1]
    bands += [1.0 * (seat == position.pile_seat), seat == position.receiver]
    return bands


def _move(position: Position, move: Move, plays: bool) -> list[float]:
    cards, face, run = move
    size, goes_out = cards.bit_count(), cards == position.hand
    sheds = size if plays and phase_after(position, move) != PLAY else 0
    return [
        1.0 * (size == 0),
        run,
        cards & JOKER != 0,
        strength(face, position.revolution) if size else 0,
        goes_out,
        plays and goes_out and is_forbidden_finish(position, move),
        plays and cuts(position, move),
        plays and revolts(position, move),
        plays and turns_back(position, move),
        skips(position, move) if plays else 0,
        sheds,
        0 < position.hand.bit_count() - size <= sheds,
    ]


def _pile(position: Position, outlook: Outlook, move: Move, revolution: bool) -> list[float]:
    """The pile that the move leaves: who may beat it, and what the mover could then add."""
    top, lock = (position.pile, position.pile_face, position.pile_run), position.lock
    reverse, line = is_reversed(position), 0
    if position.phase == PLAY and move[0]:
        top, lock = move, lock_after(position, move)
        reverse = revolution != (position.back or turns_back(position, move))
        line = 0 if cuts(position, move) else line_for(position, move)
    elif position.phase != EXCHANGE:
        line = line_for(position, move if position.phase == PLAY else top)
    size = top[0].bit_count()
    likely, sure = play_stands(position, outlook, top, line, reverse, lock)
    row = [likely, sure, size == 1, size == 2, size > 2, top[2], lock != 0, line.bit_count()]
    row.append(strength(top[1], reverse))
    for neighbour in range(NEIGHBOURS):
        seat = _neighbour(outlook, neighbour)
        alone = 0 if seat == NOBODY else line & 1 << seat
        will = can = 1.0
        if alone:
            will, can = play_stands(position, outlook, top, alone, reverse, lock)
        row += [1.0 - will, 1.0 - can, alone != 0]
    return row + _follow_ups(outlook, position.hand & ~move[0], top, reverse)


def _follow_ups(outlook: Outlook, hand: int, top: Move, reverse: bool) -> list[float]:
    """How many whole sets in the hand beat the pile, and how well its best answer would stand."""
    size, whole, best_whole, best = top[0].bit_count(), 0, 0.0, 0.0
    if not top[2] and 0 < size <= 4:
        for place in range(strength(top[1], reverse) + 1, FACES):
            face = strength(place, reverse)
            if count_at(hand, face) >= size:
                stands = lead_stands(outlook, size, face, reverse)[0]
                best = max(best, stands)
                if count_at(hand, face) == size:
                    whole, best_whole = whole + 1, max(best_whole, stands)
    return [best, best_whole, whole]


def _faces(outlook: Outlook, hand: int, revolution: bool) -> list[float]:
    """For each face: whether the hand has it, how many more, and how well it would stand."""
    row = [0.0] * (4 * FACES)
    for face in range(FACES):
        if suits_at(hand, face):
            at, count = 4 * strength(face, revolution), count_at(hand, face)
            row[at], row[at + 1], row[at + 2] = 1.0, count >= 2, max(count - 2, 0)
            row[at + 3] = lead_stands(outlook, count, face, revolution)[0]
    return row


def _cards(position: Position, hand: int) -> list[float]:
    """The cards that have a special use."""
    joker = hand & JOKER != 0
    # These are the lowest cards of runs that lack one card.
    gaps = run_starts(hand, 2) | hand & (hand & ~JOKER) >> 8
    return [
        1.0 * hand.bit_count(),
        joker,
        position.spade_three and hand & SPADE_THREE != 0,
        count_at(hand, EIGHT) if position.eight_cuts != NEVER else 0,
        position.eight_cuts != NEVER and suits_at(hand, EIGHT) != 0,
        count_at(hand, FIVE) * position.five_skip,
        count_at(hand, SEVEN) * position.seven_pass,
        count_at(hand, TEN) * position.ten_discard,
        count_at(hand, JACK) * position.eleven_back,
        run_cards(hand).bit_count() * position.runs,
        gaps.bit_count() * (joker and position.runs),
        faces_in(hand),
    ]


def _plan(position: Position, outlook: Outlook, hand: int, revolution: bool) -> list[float]:
    """The plays that the hand splits into. A seat can go out if all but one of them stand."""
    rest, runs = without_runs(position, hand)
    # These have an entry for singles, one for pairs and one for larger sets.
    sets, losers, best = [0.0] * 3, [0.0] * 3, [0.0] * 3
    likely, sure = [1.0] * WEAKEST_PLAYS, [1.0] * WEAKEST_PLAYS
    finishers = four = 0
    for face in range(FACES):
        if suits_at(rest, face):
            count = count_at(rest, face)
            will, can = lead_stands(outlook, count, face, revolution)
            size = min(count, 3) - 1
            sets[size] += 1
            losers[size] += 1 - will
            best[size] = max(best[size], will)
            likely.append(will)
            sure.append(can)
            finishers += not is_forbidden_finish(position, (rest & 15 << 4 * face, face, False))
            four += count + (hand & JOKER != 0) >= 4
    plays = faces_in(rest) + runs
    row = [1.0 * plays, 1 / (plays + 1), plays <= 1, runs, (hand & ~rest).bit_count(), four]
    row += [1.0 * (finishers == 0), finishers == 1]
    return row + sets + losers + best + _weakest(likely) + _weakest(sure)


def _weakest(stands: list[float]) -> list[float]:
    """The lowest chances of standing, the plays expected to fall, and the chance of going out."""
    stands.sort()
    out = 1.0
    for chance in stands[2:]:
        out *= chance
    row = stands[:WEAKEST_PLAYS]
    row += [len(stands) - sum(stands), out, out * stands[1]]
    return row
