"""Cards that change hands: the tributes and the exchange that open a round, and gifts after 7s."""

from games.engine.cards import JOKER, in_order
from games.engine.daifugo.plays import FACE, FACES, PLACE
from games.engine.daifugo.shapes import GiftReason
from games.engine.daifugo.state import State
from games.engine.events import Event

# How many cards the seat of each rank gets as tribute, and then gives back.
CARDS_BY_RANK = {1: 2, 2: 1}


def open_exchange(state: State, events: list[Event]) -> None:
    for rank in _winning_ranks(state):
        winner = state.last_ranks.index(rank)
        loser = _partner(state, winner)
        # The sort is stable, so of equal faces the first in card order goes first.
        strongest = sorted(state.hands[loser], key=_strength, reverse=True)[: CARDS_BY_RANK[rank]]
        hand_over(state, loser, winner, in_order(strongest), "tribute", events)
    _ask_rank(state, 1)


def give_back(state: State, card: str, events: list[Event]) -> None:
    seat = state.turn
    hand_over(state, seat, _partner(state, seat), [card], "exchange", events)
    state.owed -= 1
    if state.owed:
        return
    next_rank = state.last_ranks[seat] + 1
    if next_rank in _winning_ranks(state):
        _ask_rank(state, next_rank)
    else:
        state.phase, state.turn = "play", state.last_ranks.index(len(state.hands))


def hand_over(
    state: State, seat: int, to: int, cards: list[str], reason: GiftReason, events: list[Event]
) -> None:
    state.hands[seat] = [card for card in state.hands[seat] if card not in cards]
    state.hands[to] = in_order(state.hands[to] + cards)
    public = {"type": "cards_given", "seat": seat, "to": to, "count": len(cards), "reason": reason}
    events.append(Event(public | {"cards": None}, {seat: {"cards": cards}, to: {"cards": cards}}))


def _winning_ranks(state: State) -> tuple[int, ...]:
    return (1, 2) if len(state.hands) >= 4 else (1,)


def _partner(state: State, seat: int) -> int:
    """The first exchanges with the last, and the second with the second to last."""
    return state.last_ranks.index(len(state.hands) + 1 - state.last_ranks[seat])


def _ask_rank(state: State, rank: int) -> None:
    state.phase, state.turn = "exchange", state.last_ranks.index(rank)
    state.owed = CARDS_BY_RANK[rank]


def _strength(card: str) -> int:
    return len(FACES) if card == JOKER else PLACE[FACE[card]]
