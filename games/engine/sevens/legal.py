"""What the seat to move may do."""

from games.engine.sevens.shapes import SevensAction
from games.engine.sevens.slots import BIT, JOKER_BIT, cards_of, neighbours, open_slots
from games.engine.sevens.state import State


def legal_actions(state: State) -> list[SevensAction]:
    if state.turn is None:
        return []
    actions = plays(state, state.hands[state.turn])
    if not actions or why_no_block(state, state.turn) is None:
        actions.append({"type": "pass"})
    return actions


def plays(state: State, hand: int) -> list[SevensAction]:
    """Every legal action that is not a pass."""
    actions: list[SevensAction] = [
        {"type": "play", "card": slot} for slot in state.open if hand & BIT[slot]
    ]
    if hand & JOKER_BIT and state.filled:
        actions += _joker_plays(state, hand ^ JOKER_BIT)
    return actions


def _joker_plays(state: State, rest: int) -> list[SevensAction]:
    mode, may_finish = state.rules["joker"], state.rules["joker_finish"]
    actions: list[SevensAction] = []
    for slot in state.open:
        if rest & BIT[slot]:
            continue
        if mode != "pair" and (rest or may_finish):
            actions.append({"type": "joker", "slot": slot, "card": None})
        if mode != "alone":
            actions += [
                {"type": "joker", "slot": slot, "card": card}
                for card in cards_of(rest & partners(state, slot))
                if rest != BIT[card] or may_finish
            ]
    return actions


def partners(state: State, slot: str) -> int:
    """The cards that may go down together with a joker on `slot`."""
    ace_king = state.rules["ace_king"]
    return neighbours(slot, ace_king) & open_slots(state.filled | BIT[slot], ace_king)


def why_no_block(state: State, seat: int) -> str | None:
    """The reason that a seat with a playable card may not pass (block), or None if it may."""
    if not state.filled:
        return "must_open"
    if not state.rules["blocking"]:
        return "blocking_off"
    if state.passes_left[seat] == 0:
        return "no_passes_left"
    if state.passes_left[seat] is None and state.passes_in_a_row >= state.still_playing():
        return "everyone_passed"
    return None
