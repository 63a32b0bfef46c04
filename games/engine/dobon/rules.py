"""How a round of Dobon starts, and what each action does to it.

A play goes through four steps in order: a win if the hand is empty, the offers of dobon to the
other seats, the reach if one card is left, and the card's effect. Each step either stops to wait
for a decision or calls the next one.
"""

from games.engine.cards import NUMBER, SUIT, Suit, in_order
from games.engine.contract import Deal
from games.engine.dobon import refusals, view
from games.engine.dobon.shapes import DobonAction, DrawReason, Ending
from games.engine.dobon.state import ACE, JACK, TWO, State
from games.engine.events import Event
from games.engine.shuffle import deal_out, reshuffled

MOST_ACTIONS = 1000


def start(deal: Deal) -> tuple[State, list[Event]]:
    dealt = deal.rules["hand_size"] * deal.players
    hands = [in_order(hand) for hand in deal_out(deal.deck[:dealt], deal.players, deal.dealer)]
    top = deal.deck[dealt]
    state = State(
        rules=deal.rules,
        seed=deal.seed,
        round=deal.round,
        dealer=deal.dealer,
        turn=deal.dealer,
        phase="play",
        hands=hands,
        reach=[False] * deal.players,
        stock=list(deal.deck[dealt + 1 :]),
        discards=[top],
        suit=SUIT[top],
        step=1,
        penalty=0,
        drawn=None,
        played_by=None,
        to_ask=[],
        winner=None,
        caught=None,
        actions=0,
        reshuffles=0,
    )
    public = {"type": "round_started", "round": deal.round, "dealer": deal.dealer}
    own = {seat: {"hand": hand.copy()} for seat, hand in enumerate(hands)}
    events = [Event(public | {"hand": None, "top": top}, own)]
    _offer_dobon(state, deal.dealer, events)
    return state, events


def apply(before: State, action: DobonAction) -> tuple[State, list[Event]]:
    assert before.phase != "over", "the round is over"
    refusals.check(before, action)
    state, seat = before.copy(), before.turn
    state.actions += 1
    state.drawn = None
    events: list[Event] = []
    if action["type"] == "play":
        _play(state, seat, action["cards"], action.get("suit"), events)
    elif action["type"] == "draw":
        _draw(state, seat, events)
    elif action["type"] == "dobon":
        _call(state, seat, events)
    elif action["type"] == "reach":
        _declare_reach(state, seat, events)
    else:
        _pass(state, seat, events)
    if state.actions >= MOST_ACTIONS and state.phase != "over":
        _end(state, "no_winner", None, None, events)
    return state, events


def _play(
    state: State, seat: int, cards: list[str], suit: Suit | None, events: list[Event]
) -> None:
    hand = state.hands[seat] = [card for card in state.hands[seat] if card not in cards]
    state.discards = state.discards + cards
    state.suit = suit or SUIT[cards[-1]]
    state.played_by = seat
    penalty = state.penalty + (2 if hand and NUMBER[cards[-1]] == TWO else 0)
    played = {"cards": cards, "suit": state.suit, "penalty": penalty}
    events.append(Event({"type": "cards_played", "seat": seat, **played}))
    if hand:
        _offer_dobon(state, seat, events)
    else:
        _end(state, "empty_hand", seat, None, events)


def _offer_dobon(state: State, last: int, events: list[Event]) -> None:
    """Queue the seats that may call dobon, in playing order from the seat after `last`."""
    seats = len(state.hands)
    state.to_ask = [seat for seat in range(seats) if state.may_call(seat)]
    if state.to_ask:
        state.to_ask.sort(key=lambda seat: ((seat - last) * state.step - 1) % seats)
    _ask_next(state, events)


def _ask_next(state: State, events: list[Event]) -> None:
    seat = state.played_by
    if state.to_ask:
        state.phase, state.turn, state.to_ask = "dobon", state.to_ask[0], state.to_ask[1:]
    elif seat is None:
        _next_turn(state, state.dealer)
    elif len(state.hands[seat]) > 1:
        _take_effect(state, seat, events)
    elif state.rules["auto_reach"]:
        _declare_reach(state, seat, events)
    else:
        state.phase, state.turn = "reach", seat


def _declare_reach(state: State, seat: int, events: list[Event]) -> None:
    state.reach[seat] = True
    events.append(Event({"type": "reach_declared", "seat": seat}))
    _take_effect(state, seat, events)


def _take_effect(state: State, seat: int, events: list[Event]) -> None:
    number = NUMBER[state.top]
    if number == ACE:
        seat = state.after(seat)
        events.append(Event({"type": "skipped", "seat": seat}))
    elif number == TWO:
        state.penalty += 2
    elif number == JACK:
        state.step = -state.step
        events.append(Event({"type": "reversed", "direction": state.direction}))
    _next_turn(state, seat)


def _next_turn(state: State, seat: int) -> None:
    state.phase, state.turn = "play", state.after(seat)


def _draw(state: State, seat: int, events: list[Event]) -> None:
    if state.penalty:
        _take_cards(state, seat, state.penalty, "penalty", events)
        state.penalty = 0
        _next_turn(state, seat)
        return
    cards = _take_cards(state, seat, 1, "turn", events)
    if cards and (state.rules["free_draw"] or state.playable(cards) or state.may_call(seat)):
        state.phase, state.drawn = "drawn", cards[0]
    else:
        _end_turn(state, seat, events)


def _take_cards(
    state: State, seat: int, count: int, reason: DrawReason, events: list[Event]
) -> list[str]:
    if len(state.stock) < count and len(state.discards) > 1:
        state.reshuffles += 1
        new_stock = reshuffled(state.seed, state.round, state.reshuffles, state.discards[:-1])
        state.stock, state.discards = state.stock + new_stock, [state.top]
        events.append(Event({"type": "reshuffled", "stock": len(new_stock)}))
    cards, state.stock = in_order(state.stock[:count]), state.stock[count:]
    if cards:
        state.hands[seat] = in_order(state.hands[seat] + cards)
        state.reach[seat] = False
    public = {"type": "cards_drawn", "seat": seat, "count": len(cards), "reason": reason}
    events.append(Event(public | {"cards": None}, {seat: {"cards": cards}}))
    return cards


def _end_turn(state: State, seat: int, events: list[Event]) -> None:
    events.append(Event({"type": "passed", "seat": seat}))
    _next_turn(state, seat)


def _pass(state: State, seat: int, events: list[Event]) -> None:
    if state.phase == "drawn":
        _end_turn(state, seat, events)
    elif state.phase == "reach":
        _take_cards(state, seat, 1, "missed_reach", events)
        _take_effect(state, seat, events)
    else:
        events.append(Event({"type": "dobon_passed", "seat": None}, {seat: {"seat": seat}}))
        if state.phase == "return":
            _end(state, "dobon", state.winner, seat, events)
        else:
            _ask_next(state, events)


def _call(state: State, seat: int, events: list[Event]) -> None:
    returned, target = state.phase == "return", state.played_by
    shown = {"cards": state.hands[seat].copy(), "returned": returned}
    events.append(Event({"type": "dobon_called", "seat": seat, **shown}))
    if returned:
        _end(state, "dobon", seat, state.winner, events)
    elif state.rules["dobon_return"] and target is not None and state.adds_up(target):
        state.phase, state.turn, state.winner, state.to_ask = "return", target, seat, []
    else:
        _end(state, "dobon", seat, target, events)


def _end(
    state: State, ending: Ending, winner: int | None, caught: int | None, events: list[Event]
) -> None:
    state.phase, state.winner, state.caught = "over", winner, caught
    state.drawn, state.to_ask = None, []
    hands = [hand.copy() for hand in state.hands]
    public = {
        "type": "round_ended",
        "round": state.round,
        "winner": winner,
        "ending": ending,
        "caught": caught,
        "points": state.points(),
        "hands": hands,
        "table": view.table(state, None),
    }
    own = {seat: {"table": view.own_part(hand)} for seat, hand in enumerate(hands)}
    events.append(Event(public, own))
