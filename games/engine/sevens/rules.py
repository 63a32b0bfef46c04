"""How a round of Sevens starts, and what each action does to it."""

from games.engine.contract import Deal
from games.engine.events import Event, Json
from games.engine.sevens import refusals, view
from games.engine.sevens.shapes import SevensAction, SevensRules
from games.engine.sevens.slots import BIT, JOKER_BIT, SEVENS, bits_of, cards_of, open_cards
from games.engine.sevens.state import State
from games.engine.shuffle import deal_out


def start(deal: Deal) -> tuple[State, list[Event]]:
    dealt = [bits_of(cards) for cards in deal_out(deal.deck, deal.players, deal.dealer)]
    laid = SEVENS if deal.rules["lay_sevens"] else 0
    first_open = open_cards(laid, deal.rules["ace_king"])
    state = State(
        rules=deal.rules,
        round=deal.round,
        dealer=deal.dealer,
        turn=_starter(deal, dealt),
        hands=[hand & ~laid for hand in dealt],
        filled=laid,
        marks=dict.fromkeys(cards_of(laid), "start"),
        open=first_open,
        ages=dict.fromkeys(first_open, 0),
        passes_left=[_passes(deal.rules, (hand & laid).bit_count()) for hand in dealt],
        passes_used=[0] * deal.players,
        passes_in_a_row=0,
        finished=[],
        eliminated=[],
    )
    slots = view.open_slots(state)
    sevens = [
        Event({"type": "seven_laid", "seat": _holder(dealt, card), "card": card, "open": slots})
        for card in cards_of(laid)
    ]
    return state, [_round_started(deal, dealt), *sevens]


def _starter(deal: Deal, dealt: list[int]) -> int | None:
    starter = deal.rules["starter"] if deal.rules["lay_sevens"] else "diamond_seven"
    if starter == "after_dealer":
        return (deal.dealer + 1) % deal.players
    last_winner: int | None = deal.carried
    if starter == "last_winner" and last_winner is not None:
        return last_winner
    return _holder(dealt, "7D")


def _round_started(deal: Deal, dealt: list[int]) -> Event:
    public = {
        "type": "round_started",
        "round": deal.round,
        "dealer": deal.dealer,
        "hand": None,
        "cards": [hand.bit_count() for hand in dealt],
    }
    return Event(public, {seat: {"hand": cards_of(hand)} for seat, hand in enumerate(dealt)})


def _passes(rules: SevensRules, sevens_laid: int) -> int | None:
    if rules["pass_limit"] == "unlimited":
        return None
    return int(rules["pass_limit"]) + (sevens_laid if rules["seven_bonus"] else 0)


def _holder(hands: list[int], card: str) -> int | None:
    return next((seat for seat, hand in enumerate(hands) if hand & BIT[card]), None)


def apply(before: State, action: SevensAction) -> tuple[State, list[Event]]:
    seat = before.turn
    assert seat is not None, "the round is over"
    refusals.check(before, seat, action)
    state = before.copy()
    own = None
    if action["type"] == "play":
        _lay(state, seat, action["card"])
        fields: Json = {"type": "card_played", "card": action["card"]}
    elif action["type"] == "joker":
        fields = _play_joker(state, seat, action["slot"], action.get("card"))
    elif state.passes_left[seat] != 0:
        fields = _pass(state, seat)
    else:
        own = {seat: {"cards": cards_of(state.hands[seat])}}
        fields = _eliminate(state, seat)
    went_out = not state.hands[seat] and seat not in state.eliminated
    if went_out:
        state.finished = [*state.finished, seat]
    _move_on(state, seat)

    fields["seat"] = seat
    fields["open"] = slots = view.open_slots(state)
    events = [Event(fields, own)]
    if went_out:
        rank = state.rank(seat)
        events.append(Event({"type": "finished", "seat": seat, "rank": rank, "open": slots}))
    if state.turn is None:
        events.append(_round_ended(state))
    return state, events


def _lay(state: State, seat: int, card: str) -> None:
    state.hands[seat] ^= BIT[card]
    state.filled |= BIT[card]
    state.passes_in_a_row = 0


def _play_joker(state: State, seat: int, slot: str, card: str | None) -> Json:
    holder = _holder(state.hands, slot)
    state.hands[seat] ^= JOKER_BIT
    state.filled |= BIT[slot]
    state.passes_in_a_row = 0
    state.marks = {**state.marks, slot: "stand_in" if holder is None else "forced"}
    if holder is not None:
        state.hands[holder] ^= BIT[slot] | JOKER_BIT
    if card is not None:
        _lay(state, seat, card)
    return {"type": "joker_played", "slot": slot, "card": card, "taken_by": holder}


def _pass(state: State, seat: int) -> Json:
    state.passes_in_a_row += 1
    state.passes_used = state.passes_used.copy()
    state.passes_used[seat] += 1
    if (left := state.passes_left[seat]) is not None:
        state.passes_left = state.passes_left.copy()
        state.passes_left[seat] = left - 1
    return {"type": "passed", "passes_left": state.passes_left[seat]}


def _eliminate(state: State, seat: int) -> Json:
    hand, state.hands[seat] = state.hands[seat], 0
    state.eliminated = [*state.eliminated, seat]
    shown = None
    if state.rules["eliminated_hand"] == "laid":
        shown = cards_of(hand)
        state.filled |= hand & ~JOKER_BIT
        state.marks = state.marks | dict.fromkeys(cards_of(hand & ~JOKER_BIT), "eliminated")
    return {"type": "eliminated", "rank": state.rank(seat), "cards": shown}


def _move_on(state: State, seat: int) -> None:
    """Give the turn to the next seat that has cards, and age the slots that stayed open."""
    if state.still_playing() == 1:
        state.turn, state.open, state.ages = None, [], {}
        return
    seats, moved = len(state.hands), 1
    while not state.hands[(seat + moved) % seats]:
        moved += 1
    state.turn = (seat + moved) % seats
    ages = state.ages
    state.open = open_cards(state.filled, state.rules["ace_king"])
    state.ages = {slot: ages[slot] + moved if slot in ages else 0 for slot in state.open}


def _round_ended(state: State) -> Event:
    hands = [cards_of(hand) for hand in state.hands]
    public = {
        "type": "round_ended",
        "round": state.round,
        "ranks": [state.rank(seat) for seat in range(len(hands))],
        "points": state.points(),
        "hands": hands,
        "table": view.table(state, None),
    }
    return Event(public, {seat: {"table": {"hand": hand}} for seat, hand in enumerate(hands)})
