"""Builds the network's inputs: a row of numbers that describes one move.

The features cover the table, the hand that the move leaves, the risk of a dobon, and what the
rivals may do before this seat's next turn. They use only what the moving seat can know, so other
hands are seen through the `Outlook` alone. No feature names a suit, so what the network learns
about one suit holds for all four.

Any change here needs new weights: see games/training/dobon/fit.py.
"""

from typing import NamedTuple

from games.cpu.dobon.bits import (
    ACES,
    EIGHTS,
    EVERY_SUIT,
    HIGHEST,
    JACKS,
    NUMBER,
    OF_NUMBER,
    OF_SUIT,
    ROW,
    TWOS,
    members,
    playable_on,
    points_of,
    sum_of,
)
from games.cpu.dobon.odds import Odds, could_lack, likely_count
from games.cpu.dobon.outlook import Outlook
from games.cpu.dobon.playout import DRAW, KEEP, Move, Round
from games.cpu.dobon.replies import Reply, reply_of
from games.engine.dobon.state import ACE, EIGHT, JACK, TWO

Row = tuple[float, ...]
WIDTH = 212
# Counts are capped, so that a freak hand looks like the largest that training often meets.
_MANY = 12


class After(NamedTuple):
    """The position just after the move."""

    hand: int
    total: int
    points: int
    top: int
    suit: int
    penalty: int
    # The number that the move lets others call dobon on, or 0 if it offers none.
    fed: int
    # The unseen cards that this seat could call dobon on.
    wanted: int
    # The cards that this seat could follow without using an 8.
    welcome: int


def describe(round_: Round, outlook: Outlook, move: Move) -> Row:
    after = _after(round_, outlook, move)
    table = _table(round_, outlook) + _stakes(round_, outlook, move, after)
    hand = _shape(after) + _numbers(after) + _prospects(outlook, after)
    return table + hand + _chances(outlook, after) + _lap(outlook, after)


def _after(round_: Round, outlook: Outlook, move: Move) -> After:
    cards, top, suit = move
    if not cards:
        top, suit = round_.top, round_.suit
    hand = round_.hands[round_.turn] ^ cards
    fed, total = NUMBER[top] if cards else 0, sum_of(hand)
    penalty = round_.penalty + 2 if fed == TWO else 0
    wanted = OF_NUMBER[total] & outlook.unseen if total <= HIGHEST else 0
    welcome = _any_suit(hand & ~EIGHTS) * EVERY_SUIT
    for suited in OF_SUIT:
        if hand & ~EIGHTS & suited:
            welcome |= suited
    return After(hand, total, points_of(hand), top, suit, penalty, fed, wanted, welcome)


def _any_suit(cards: int) -> int:
    """The row of the numbers among the cards."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & ROW


def _flags(row: int) -> Row:
    """A 0 or a 1 for each number, from A to K."""
    low = (row & 1, row >> 1 & 1, row >> 2 & 1, row >> 3 & 1, row >> 4 & 1, row >> 5 & 1)
    high = (row >> 6 & 1, row >> 7 & 1, row >> 8 & 1, row >> 9 & 1, row >> 10 & 1, row >> 11 & 1)
    king = (row >> 12 & 1,)
    return low + high + king


def _size(size: int) -> Row:
    return size <= 1, size <= 2, size <= 3, size <= 4, min(size, _MANY)


def _table(round_: Round, outlook: Outlook) -> Row:
    unseen, fewest, lone, pairs, cards = outlook.unseen, _MANY, 0, 0, 0
    for odds in outlook.rivals:
        fewest, cards = min(fewest, odds.size), cards + odds.size
        lone, pairs = lone + (odds.size == 1), pairs + (odds.size == 2)
    return (
        round_.free_draw,
        round_.dobon_return,
        round_.caught_pays,
        round_.seats,
        round_.seats == 3,
        round_.seats > 4,
        fewest,
        lone,
        pairs,
        cards,
        outlook.pot,
        sum(outlook.danger),
        unseen.bit_count(),
        unseen.bit_count() <= cards + 3,
        (unseen & TWOS).bit_count(),
        (unseen & EIGHTS).bit_count(),
        (unseen & (ACES | JACKS)).bit_count(),
    )


def _stakes(round_: Round, outlook: Outlook, move: Move, after: After) -> Row:
    """What kind of move it is, and what a dobon on it would cost or, if returned, win."""
    fed, danger = after.fed, min(outlook.danger[after.fed], 1.0)
    returns = round_.dobon_return and after.total == fed
    loss = 0.0 if returns else after.points + 0.8 * outlook.pot * round_.caught_pays
    return (
        move == DRAW and round_.penalty == 0,
        move == KEEP,
        round_.penalty if move == DRAW else 0,
        after.penalty,
        fed == ACE,
        fed == TWO,
        fed == EIGHT,
        fed == JACK,
        after.points,
        returns,
        danger,
        danger * loss,
        danger * outlook.pot * returns,
        # Whether this seat will have played the top card, so that a dobon would catch it. A rival
        # who draws may still call dobon on a card that was played earlier.
        fed > 0 or round_.played_by == round_.turn,
    )


def _shape(after: After) -> Row:
    """The hand's size, and how it is spread over the suits."""
    hand, plain = after.hand, after.hand & ~EIGHTS
    suited = plain & OF_SUIT[after.suit]
    suits = longest = 0
    for cards in OF_SUIT:
        length = (plain & cards & ~suited).bit_count()
        suits, longest = suits + (length > 0), max(longest, length)
    spread = (
        hand.bit_count() <= 5,
        suited > 0,
        suited.bit_count(),
        sum_of(suited),
        suits,
        longest,
        plain.bit_count() - _any_suit(plain).bit_count(),
        (hand & EIGHTS).bit_count(),
        (hand & TWOS).bit_count(),
        (hand & OF_NUMBER[12]).bit_count(),
    )
    return _size(hand.bit_count()) + spread


def _numbers(after: After) -> Row:
    """The numbers in the hand and in its cards of the suit to follow, its sum, and the top card."""
    total = after.total
    held = _flags(_any_suit(after.hand)) + _flags(after.hand >> 13 * after.suit)
    sums = (total <= HIGHEST, total <= 18, total <= 25, min(total, 8 * _MANY))
    return held + _flags(1 << min(total, 14) >> 1) + sums + _flags(1 << after.top % 13)


def _prospects(outlook: Outlook, after: After) -> Row:
    """Look one play further ahead: the dobons that the hand could wait for, or give away."""
    waits = returns = 0
    outs = best = best_near = danger = 0.0
    safest, costliest = 1.0, 0
    near = after.hand & (OF_SUIT[after.suit] | EIGHTS)
    for card in members(after.hand):
        number, left = NUMBER[card], after.total - NUMBER[card]
        held = outlook.held[left] + 4 * outlook.stocked[left] if 0 < left <= HIGHEST else 0.0
        waits, outs, best = waits + (0 < left <= HIGHEST), outs + held, max(best, held)
        returns += left == number
        danger += outlook.danger[number]
        if near >> card & 1:
            best_near, safest = max(best_near, held), min(safest, outlook.danger[number])
            costliest = max(costliest, points_of(1 << card))
    safest = safest if near else 0.0
    return waits, outs, best, best_near, returns, danger / (1 + danger), safest, costliest


def _chances(outlook: Outlook, after: After) -> Row:
    """The chances of following the top card, and of calling a dobon soon."""
    unseen, number, total = outlook.unseen, NUMBER[after.top], after.total
    playable, each = playable_on(after.top, after.suit, 0), 1 / unseen.bit_count()
    waits = total if total <= HIGHEST else 0
    return (
        total == number,
        (after.hand & OF_NUMBER[number]).bit_count(),
        (unseen & OF_NUMBER[number]).bit_count(),
        after.hand & playable > 0,
        each * (unseen & playable).bit_count(),
        each * (unseen & after.welcome).bit_count(),
        (unseen & OF_SUIT[after.suit]).bit_count(),
        after.wanted.bit_count(),
        (after.wanted & playable).bit_count(),
        outlook.held[waits],
        outlook.stocked[waits],
        outlook.stocked[max(number - total, 0)],
    )


def _lap(outlook: Outlook, after: After) -> Row:
    """What may happen before this seat's next turn, in all and from three of the rivals.

    Those are the next two to play and the last. Every rival after the first is taken to meet the
    same suit, with an unknown number on top.
    """
    rivals, suited = _in_turn(outlook.rivals, after.fed), OF_SUIT[after.suit]
    first = playable_on(after.top, after.suit, after.penalty)
    replies, total, welcome = [], after.total, after.welcome
    for place, odds in enumerate(rivals):
        playable = suited | EIGHTS if place else first
        replies.append(reply_of(odds, playable, suited, total, welcome, outlook.danger))
    seen = (could_lack(rivals[0], first),) + _outcome(outlook, after, replies)  # noqa: RUF005
    seen_next = _rival(outlook, after, rivals[0], replies[0])
    seen_second = _rival(outlook, after, rivals[1], replies[1])
    return seen + seen_next + seen_second + _rival(outlook, after, rivals[-1], replies[-1])


def _in_turn(rivals: list[Odds], fed: int) -> list[Odds]:
    """The rivals in the order that they will play. One that is skipped comes last."""
    if fed == JACK:
        return rivals[::-1]
    return rivals[1:] + rivals[:1] if fed == ACE else rivals


def _outcome(outlook: Outlook, after: After, replies: list[Reply]) -> Row:
    """The chances that the lap wins the round, loses it, or leaves the suit as it is."""
    going, same, wins, loses = 1 - min(outlook.danger[after.fed], 1.0), 1.0, 0.0, 0.0
    for place in range(len(replies) - (after.fed == ACE)):
        reply = replies[place]
        wins += going * same * reply.gives
        loses += going * (reply.goes_out + reply.feeds)
        going *= max(1 - reply.gives - reply.goes_out - reply.feeds - reply.reverses, 0.0)
        same *= 1 - reply.matches - reply.names
    # The hand's last card wins if the suit is still its own, or if it is an 8.
    follows = 1.0 if after.hand & EIGHTS else same * (after.hand & OF_SUIT[after.suit] > 0)
    goes_out = going * follows * (after.hand.bit_count() == 1)
    prize = outlook.pot * (wins + goes_out)
    return going, same, wins, loses, going * follows, goes_out, prize, loses * after.points


def _rival(outlook: Outlook, after: After, odds: Odds, reply: Reply) -> Row:
    number, draws_dobon = NUMBER[after.top], 0.0
    for total in range(1, number):
        draws_dobon += odds.calls[total] * outlook.stocked[number - total]
    hand = (
        odds.surprises > 0,
        odds.points,
        odds.holds[TWO],
        odds.holds[EIGHT],
        odds.holds[number],
        odds.holds[after.total if after.total <= HIGHEST else 0],
        odds.likely.bit_count() / outlook.unseen.bit_count(),
        likely_count(odds, after.welcome) / odds.size,
        likely_count(odds, OF_SUIT[after.suit]),
        sum(odds.calls),
        odds.calls[after.fed],
        reply.draws * draws_dobon,
    )
    return _size(odds.size) + hand + reply[:]
