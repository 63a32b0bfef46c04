"""What the seat to move may do."""

from games.engine.cards import JOKER, SUIT
from games.engine.daifugo.plays import PLACE, Play, runs_in, sets_in
from games.engine.daifugo.shapes import DaifugoAction, DaifugoPile
from games.engine.daifugo.state import State

SPADE_THREE = "3S"


def legal_actions(state: State) -> list[DaifugoAction]:
    hand = state.hands[state.turn]
    if state.phase == "over":
        return []
    if state.phase == "discard":
        return [{"type": "discard", "card": card} for card in hand]
    if state.phase != "play":
        return [{"type": "give", "card": card} for card in hand]
    plays = _leads(state, hand) if state.pile is None else _answers(state, state.pile, hand)
    actions: list[DaifugoAction] = [
        {"type": "play", "cards": play.cards, "face": play.face} for play in plays
    ]
    if state.pile is not None:
        actions.append({"type": "pass"})
    return actions


def _leads(state: State, hand: list[str]) -> list[Play]:
    return sets_in(hand) + runs_in(hand) if state.rules["runs"] else sets_in(hand)


def _answers(state: State, pile: DaifugoPile, hand: list[str]) -> list[Play]:
    find = sets_in if pile["kind"] == "set" else runs_in
    return [
        play
        for play in find(hand, len(pile["cards"]))
        if is_stronger(state, pile, play) and fits_lock(state, pile, play)
    ]


def is_stronger(state: State, pile: DaifugoPile, play: Play) -> bool:
    """Whether a play beats the pile. It must already be of the same kind and size."""
    if pile["face"] is None:
        return state.rules["spade_three"] and play.cards == [SPADE_THREE]
    if play.face is None:
        return True
    lead = PLACE[play.face] - PLACE[pile["face"]]
    return lead < 0 if state.reversed else lead > 0


def fits_lock(state: State, pile: DaifugoPile, play: Play) -> bool:
    # The three of spades answers a lone joker whatever the lock.
    if not state.lock or pile["face"] is None:
        return True
    return all(card == JOKER or SUIT[card] in state.lock for card in play.cards)
