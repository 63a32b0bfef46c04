"""What the seat to move may do."""

from itertools import combinations

from games.engine.cards import NUMBER, SUITS
from games.engine.dobon.shapes import DobonAction
from games.engine.dobon.state import EIGHT, QUEEN, State


def legal_actions(state: State) -> list[DobonAction]:
    if state.phase == "over":
        return []
    if state.phase in ("dobon", "return"):
        return [{"type": "dobon"}, {"type": "pass"}]
    if state.phase == "reach":
        return [{"type": "reach"}, {"type": "pass"}]
    starters = first_cards(state)
    actions = _plays(state.hands[state.turn], starters)
    if state.phase == "play":
        if may_draw(state, starters):
            actions.append({"type": "draw"})
        return actions
    if state.may_call(state.turn):
        actions.append({"type": "dobon"})
    if may_keep(state, starters):
        actions.append({"type": "pass"})
    return actions


def first_cards(state: State) -> list[str]:
    """The cards that a play may start with."""
    return state.playable([state.drawn] if state.drawn else state.hands[state.turn])


def may_draw(state: State, starters: list[str]) -> bool:
    if not starters or state.penalty:
        return True
    return state.rules["free_draw"] and bool(state.stock or len(state.discards) > 1)


def may_keep(state: State, starters: list[str]) -> bool:
    return not starters or state.rules["free_draw"]


def _plays(hand: list[str], starters: list[str]) -> list[DobonAction]:
    actions: list[DobonAction] = []
    for card in starters:
        if NUMBER[card] == EIGHT and len(hand) > 1:
            actions += [{"type": "play", "cards": [card], "suit": suit} for suit in SUITS]
        else:
            actions.append({"type": "play", "cards": [card], "suit": None})
    if any(NUMBER[card] == QUEEN for card in starters):
        actions += _queen_plays([card for card in hand if NUMBER[card] == QUEEN], starters)
    return actions


def _queen_plays(queens: list[str], starters: list[str]) -> list[DobonAction]:
    """List each choice of two or more queens and of the top one, in a single valid order."""
    actions: list[DobonAction] = []
    for count in range(2, len(queens) + 1):
        for chosen in combinations(queens, count):
            for top in chosen:
                under = sorted((q for q in chosen if q != top), key=lambda q: q not in starters)
                if under[0] in starters:
                    actions.append({"type": "play", "cards": [*under, top], "suit": None})
    return actions
