"""The table as one viewer sees it. Only the fields named here ever leave the engine."""

from games.engine.sevens.shapes import SevensOpen, SevensSeat, SevensTable
from games.engine.sevens.slots import cards_of
from games.engine.sevens.state import State

STALLED_FROM_CIRCUITS = 2


def table(state: State, viewer: int | None) -> SevensTable:
    return {
        "dealer": state.dealer,
        "turn": state.turn,
        "hand": None if viewer is None else cards_of(state.hands[viewer]),
        "seats": [_seat(state, seat) for seat in range(len(state.hands))],
        "laid": [
            {"card": card, "how": state.marks.get(card, "play")} for card in cards_of(state.filled)
        ],
        "open": open_slots(state),
    }


def open_slots(state: State) -> list[SevensOpen]:
    seats, ages = len(state.hands), state.ages
    slots: list[SevensOpen] = []
    for card in state.open:
        circuits = ages[card] // seats
        stalled = circuits >= STALLED_FROM_CIRCUITS
        slots.append({"card": card, "circuits": circuits, "stalled": stalled})
    return slots


def _seat(state: State, seat: int) -> SevensSeat:
    return {
        "cards": state.hands[seat].bit_count(),
        "passes_left": state.passes_left[seat],
        "passes_used": state.passes_used[seat],
        "state": state.standing(seat),
        "rank": state.rank(seat),
    }
