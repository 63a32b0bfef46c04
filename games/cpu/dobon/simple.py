"""The players that look only at the table: `easy`, `normal` and the two yardsticks."""

from collections.abc import Callable, Sequence
from random import Random

from games.cpu.contract import View
from games.cpu.dobon.bits import HIGHEST
from games.engine.cards import NUMBER, SUIT, SUITS, Suit, in_order
from games.engine.contract import Action
from games.engine.dobon.state import EIGHT, POINTS, QUEEN


def random(view: View, rng: Random) -> Action:
    """Play any playable card by itself, naming any suit. This is `easy`, and also a yardstick.

    Don't change it: the published figures are measured against it.
    """
    if forced := call_or_draw(view):
        return forced
    card = rng.choice(_playable(view))
    return rng.choice([each for each in view.legal_actions if each.get("cards") == [card]])


def greedy(view: View, rng: Random) -> Action:
    """Play the card with the best score. This is a yardstick, so don't change it."""
    return call_or_draw(view) or play_best(view, _greedy_score)


def normal(view: View, rng: Random) -> Action:
    return call_or_draw(view) or play_best(view, _normal_score)


def _normal_score(card: str, hand: Sequence[str]) -> float:
    """Score the hand that would be left after playing the card."""
    number = NUMBER[card]
    left = [each for each in hand if each != card and not NUMBER[each] == number == QUEEN]
    total = sum(NUMBER[each] for each in left)
    score = -0.5 * total - 0.4 * sum(POINTS[each] for each in left) - 8 * len(left)
    score += 2 * sum(SUIT[each] == SUIT[card] for each in left)
    if total <= HIGHEST:
        score += 15
    return score - 100 * (number == EIGHT)


def _greedy_score(card: str, hand: Sequence[str]) -> float:
    number = NUMBER[card]
    score = number + POINTS[card] // 2 + 3 * sum(SUIT[each] == SUIT[card] for each in hand)
    if number == EIGHT:
        score -= 30
    if number == QUEEN:
        score += 10 * (sum(NUMBER[each] == QUEEN for each in hand) - 1)
    if sum(NUMBER[each] for each in hand) - number <= HIGHEST:
        score += 10
    return score


def call_or_draw(view: View) -> Action | None:
    """Call dobon or reach if offered, and draw or pass if nothing is playable. Otherwise None."""
    by_type = {action["type"]: action for action in view.legal_actions}
    if call := by_type.get("dobon") or by_type.get("reach"):
        return call
    return None if "play" in by_type else view.legal_actions[0]


def _playable(view: View) -> list[str]:
    plays = (action["cards"] for action in view.legal_actions if action["type"] == "play")
    return in_order({cards[0] for cards in plays if len(cards) == 1})


def play_best(view: View, score: Callable[[str, Sequence[str]], float]) -> Action:
    """Play the best card. All queens go together, and an 8 names the hand's longest suit."""
    hand = view.table["hand"]
    card = max(_playable(view), key=lambda each: score(each, hand))
    cards = [card]
    if NUMBER[card] == QUEEN:
        cards += [each for each in hand if NUMBER[each] == QUEEN and each != card]
    suit = _longest_suit(hand) if NUMBER[card] == EIGHT and len(hand) > 1 else None
    return next(
        action
        for action in view.legal_actions
        if len(action.get("cards", ())) == len(cards)
        and (action["cards"][-1], action["suit"]) == (cards[-1], suit)
    )


def _longest_suit(hand: Sequence[str]) -> Suit:
    suits = [SUIT[card] for card in hand if NUMBER[card] != EIGHT]
    return max(SUITS, key=suits.count)
