"""The table as one viewer sees it. Only the fields named here ever leave the engine."""

from games.engine.cards import NUMBER
from games.engine.dobon.shapes import DobonTable
from games.engine.dobon.state import POINTS, State
from games.engine.events import Event, Json


def table(state: State, viewer: int | None) -> DobonTable:
    deciding = viewer == state.turn
    # Showing who is being offered dobon would give away the sum of that seat's hand.
    turn_hidden = state.phase == "over" or (state.phase == "dobon" and not deciding)
    hand = None if viewer is None else state.hands[viewer]
    return {
        "dealer": state.dealer,
        "turn": None if turn_hidden else state.turn,
        "phase": state.phase,
        "hand": None if hand is None else hand.copy(),
        "hand_sum": None if hand is None else _sum(hand),
        "hand_points": None if hand is None else _points(hand),
        "drawn": state.drawn if deciding else None,
        "seats": [
            {"cards": len(cards), "reach": reach}
            for cards, reach in zip(state.hands, state.reach, strict=True)
        ],
        "top": state.top,
        "suit": state.suit,
        "direction": state.direction,
        "penalty": state.penalty,
        "stock": len(state.stock),
        "discards": state.discards.copy(),
    }


def own_part(hand: list[str]) -> Json:
    """The fields of a round's final table that only the seat with this hand sees."""
    return {"hand": hand, "hand_sum": _sum(hand), "hand_points": _points(hand)}


def upgrade_event(event: Event) -> Event:
    """Add `hand_sum` and `hand_points` to a `round_ended` event that was stored without them."""
    public = event.public
    if public["type"] != "round_ended" or "hand_sum" in public["table"]:
        return event
    table = public["table"] | {"hand_sum": None, "hand_points": None}
    own = {seat: {"table": own_part(hand)} for seat, hand in enumerate(public["hands"])}
    return Event({**public, "table": table}, own)


def _sum(hand: list[str]) -> int:
    return sum([NUMBER[card] for card in hand])


def _points(hand: list[str]) -> int:
    return sum([POINTS[card] for card in hand])
