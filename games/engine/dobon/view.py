"""The table as one viewer sees it. Only the fields named here ever leave the engine."""

from games.engine.dobon.shapes import DobonTable
from games.engine.dobon.state import State


def table(state: State, viewer: int | None) -> DobonTable:
    deciding = viewer == state.turn
    # Who is offered dobon would give away the sum of that hand.
    turn_hidden = state.phase == "over" or (state.phase == "dobon" and not deciding)
    return {
        "dealer": state.dealer,
        "turn": None if turn_hidden else state.turn,
        "phase": state.phase,
        "hand": None if viewer is None else state.hands[viewer].copy(),
        "drawn": state.drawn if deciding else None,
        "seats": [
            {"cards": len(hand), "reach": reach}
            for hand, reach in zip(state.hands, state.reach, strict=True)
        ],
        "top": state.top,
        "suit": state.suit,
        "direction": state.direction,
        "penalty": state.penalty,
        "stock": len(state.stock),
        "discards": state.discards.copy(),
    }
