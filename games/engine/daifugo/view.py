"""The table as one viewer sees it. Only the fields named here ever leave the engine."""

from games.engine.cards import in_order
from games.engine.daifugo.shapes import DaifugoPile, DaifugoTable
from games.engine.daifugo.state import State


def table(state: State, viewer: int | None) -> DaifugoTable:
    return {
        "dealer": state.dealer,
        "turn": None if state.phase == "over" else state.turn,
        "phase": state.phase,
        "owed": state.owed,
        "hand": None if viewer is None else state.hands[viewer].copy(),
        "seats": [
            {
                "cards": len(hand),
                "state": state.standings[seat],
                "rank": state.ranks[seat],
                "title": state.title(seat),
                "passed": state.passed[seat],
            }
            for seat, hand in enumerate(state.hands)
        ],
        "pile": None if state.pile is None else _copy_of(state.pile),
        "lock": state.lock.copy(),
        "revolution": state.revolution,
        "back": state.back,
        "played": in_order(state.played),
    }


def _copy_of(pile: DaifugoPile) -> DaifugoPile:
    return {**pile, "cards": pile["cards"].copy()}
