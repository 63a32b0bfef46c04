"""Flat Monte Carlo: deal the unseen cards, try every action on each deal, and play it out."""

from random import Random

from games.cpu.contract import Advice, View
from games.cpu.sevens.rows import Sight, beyond, card_order
from games.cpu.sevens.yardsticks import blocker_score
from games.engine.contract import Action
from games.engine.sevens.slots import BIT, JOKER_BIT, ROW, open_slots


def evaluate(view: View, rng: Random, playouts: int) -> list[Advice]:
    actions = sorted(view.legal_actions, key=card_order)
    deals = [_deal(view, rng) for _ in range(max(1, playouts // len(actions)))]
    advice = [
        Advice(action, sum(_play_out(view, hands[:], action) for hands in deals) / len(deals))
        for action in actions
    ]
    return sorted(advice, key=lambda each: -each.value)


def _deal(view: View, rng: Random) -> list[int]:
    sight = Sight.of(view)
    gone = sight.hand | sight.filled | (JOKER_BIT if view.rules["joker"] == "none" else 0)
    unseen = [bit for bit in BIT.values() if not bit & gone]
    rng.shuffle(unseen)
    return [
        sight.hand if seat == view.you else sum(unseen.pop() for _ in range(each["cards"]))
        for seat, each in enumerate(view.table["seats"])
    ]


def _play_out(view: View, hands: list[int], action: Action) -> int:
    seat, (_, filled, ace_king) = view.you, Sight.of(view)
    passes = [9 if s["passes_left"] is None else s["passes_left"] for s in view.table["seats"]]
    points = sum(each["state"] == "eliminated" for each in view.table["seats"])
    cards = sum(BIT[action[key]] for key in ("slot", "card") if action.get(key))
    while True:
        filled |= cards
        hands = [hand & ~filled & ~JOKER_BIT for hand in hands]
        passes[seat] -= not cards
        if passes[seat] < 0:
            if seat == view.you:
                return points
            filled, hands[seat], points = filled | hands[seat], 0, points + 1
        playing = sum(map(bool, hands))
        if not hands[view.you] or playing == 1:
            return points + playing - bool(hands[view.you])
        seat = (seat + 1) % len(hands)
        while not hands[seat]:
            seat = (seat + 1) % len(hands)
        playable, best, cards = hands[seat] & open_slots(filled, ace_king), -99, 0
        while playable:
            index = playable.bit_length() - 1
            playable ^= 1 << index
            shift = index - index % 13
            ahead = beyond(hands[seat] >> shift & ROW, filled >> shift & ROW, index % 13, ace_king)
            if (score := blocker_score(ahead)) >= best:
                best, cards = score, 1 << index
