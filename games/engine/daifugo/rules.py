"""How a round of Daifugō starts, and what each action does to it.

A play first takes effect: it may lock the pile or reverse the order. Its seat then gives or
discards any cards that it owes. Last, the play is settled: the seat may go out, the round may end,
and otherwise the pile is cut or the other seats line up to answer.
"""

from games.engine.cards import JOKER, in_order
from games.engine.contract import Deal
from games.engine.daifugo import exchange, refusals, view
from games.engine.daifugo.plays import FACE, Play, suits_of
from games.engine.daifugo.shapes import ClearReason, DaifugoAction, OrderReason, Standing
from games.engine.daifugo.state import State
from games.engine.events import Event
from games.engine.shuffle import deal_out

FIRST_LEAD = "3D"
REVOLUTION_SIZE = 4


def start(deal: Deal) -> tuple[State, list[Event]]:
    hands = [in_order(hand) for hand in deal_out(deal.deck, deal.players, deal.dealer)]
    last_ranks = deal.carried or []
    holder = next(seat for seat, hand in enumerate(hands) if FIRST_LEAD in hand)
    state = State(
        rules=deal.rules,
        round=deal.round,
        dealer=deal.dealer,
        turn=last_ranks.index(deal.players) if last_ranks else holder,
        phase="play",
        owed=0,
        hands=hands,
        standings=["playing"] * deal.players,
        ranks=[None] * deal.players,
        last_ranks=last_ranks,
        passed=[False] * deal.players,
        pile=None,
        line=[],
        lock=[],
        revolution=False,
        back=False,
        played=[],
    )
    public = {"type": "round_started", "round": deal.round, "dealer": deal.dealer, "hand": None}
    own = {seat: {"hand": hand.copy()} for seat, hand in enumerate(hands)}
    events = [Event(public | {"counts": [len(hand) for hand in hands]}, own)]
    if last_ranks and deal.rules["exchange"]:
        exchange.open_exchange(state, events)
    return state, events


def apply(before: State, action: DaifugoAction) -> tuple[State, list[Event]]:
    assert before.phase != "over", "the round is over"
    refusals.check(before, action)
    state = before.copy()
    events: list[Event] = []
    if action["type"] == "play":
        _play(state, refusals.read_play(before, action), events)
    elif action["type"] == "pass":
        state.passed[state.turn] = True
        events.append(Event({"type": "passed", "seat": state.turn}))
        _ask_next(state, events)
    elif state.phase == "exchange":
        exchange.give_back(state, action["card"], events)
    else:
        _pay(state, action["card"], events)
    return state, events


def _play(state: State, play: Play, events: list[Event]) -> None:
    seat, cut = state.turn, _cut_by(state, play)
    # A foul goes by the order before the play, so it is judged before a revolution.
    forbidden = state.rules["foul_finish"] and (cut is not None or _has_top_card(state, play))
    _lay_down(state, play.cards)
    shown = {"seat": seat, "cards": play.cards.copy(), "kind": play.kind, "face": play.face}
    events.append(Event({"type": "cards_played", **shown}))
    _lock(state, play, events)
    state.pile = {"seat": seat, "cards": play.cards, "kind": play.kind, "face": play.face}
    _change_order(state, play, events)
    owed = min(len(play.cards), len(state.hands[seat]))
    if owed and state.rules["seven_pass"] and play.is_set_of("7"):
        state.phase, state.owed = "give", owed
    elif owed and state.rules["ten_discard"] and play.is_set_of("10"):
        state.phase, state.owed = "discard", owed
    else:
        _settle(state, events, cut, forbidden)


def _lay_down(state: State, cards: list[str]) -> None:
    state.hands[state.turn] = [card for card in state.hands[state.turn] if card not in cards]
    state.played = state.played + cards


def _cut_by(state: State, play: Play) -> ClearReason | None:
    if state.pile is not None and state.pile["face"] is None:
        return "spade_three"
    rule = state.rules["eight_cut"]
    if (rule != "none" and play.is_set_of("8")) or (rule == "set_or_run" and play.spans("8")):
        return "eight_cut"
    return None


def _has_top_card(state: State, play: Play) -> bool:
    top = "3" if state.revolution else "2"
    return any(card == JOKER or FACE[card] == top for card in play.cards)


def _lock(state: State, play: Play, events: list[Event]) -> None:
    if not state.rules["suit_lock"] or state.lock or state.pile is None:
        return
    under = state.pile["cards"]
    if JOKER not in under + play.cards and suits_of(under) == suits_of(play.cards):
        state.lock = suits_of(under)
        events.append(Event({"type": "locked", "suits": state.lock.copy()}))


def _change_order(state: State, play: Play, events: list[Event]) -> None:
    rule = state.rules["revolution"]
    if len(play.cards) >= REVOLUTION_SIZE and rule in (play.kind, "set_or_run"):
        state.revolution = not state.revolution
        events.append(_order_changed(state, "revolution"))
    if state.rules["eleven_back"] and play.is_set_of("J"):
        state.back = True
        events.append(_order_changed(state, "back"))


def _order_changed(state: State, reason: OrderReason) -> Event:
    now = {"revolution": state.revolution, "back": state.back}
    return Event({"type": "order_changed", "reason": reason, **now})


def _pay(state: State, card: str, events: list[Event]) -> None:
    """Give or discard one of the cards that a set of 7s or 10s costs."""
    seat = state.turn
    if state.phase == "give":
        exchange.hand_over(state, seat, state.playing_after(seat)[0], [card], "seven", events)
    else:
        _lay_down(state, [card])
        events.append(Event({"type": "card_discarded", "seat": seat, "card": card}))
    state.owed -= 1
    if not state.owed:
        state.phase = "play"
        _settle(state, events)


def _settle(
    state: State, events: list[Event], cut: ClearReason | None = None, forbidden: bool = False
) -> None:
    if not state.hands[state.turn]:
        _go_out(state, forbidden, events)
    if state.standings.count("playing") <= 1:
        _end(state, events)
    elif cut is not None:
        _clear(state, cut, events)
    else:
        _line_up(state, events)


def _go_out(state: State, fouled: bool, events: list[Event]) -> None:
    _take_rank(state, state.turn, "fouled" if fouled else "finished", events)
    if state.rules["capital_fall"] and state.last_ranks and state.ranks[state.turn] == 1:
        champion = state.last_ranks.index(1)
        if state.standings[champion] == "playing":
            state.hands[champion] = []
            _take_rank(state, champion, "fallen", events)


def _take_rank(state: State, seat: int, standing: Standing, events: list[Event]) -> None:
    rank = state.free_ranks()[0 if standing == "finished" else -1]
    state.standings[seat], state.ranks[seat] = standing, rank
    events.append(Event({"type": standing, "seat": seat, "rank": rank}))


def _line_up(state: State, events: list[Event]) -> None:
    assert state.pile is not None
    if not state.rules["pass_locks"]:
        state.passed = [False] * len(state.hands)
    line = [seat for seat in state.playing_after(state.turn) if not state.passed[seat]]
    skips = state.rules["five_skip"] and state.pile["kind"] == "set" and state.pile["face"] == "5"
    skipped = len(state.pile["cards"]) if skips else 0
    events += [Event({"type": "skipped", "seat": seat}) for seat in line[:skipped]]
    state.line = line[skipped:]
    _ask_next(state, events)


def _ask_next(state: State, events: list[Event]) -> None:
    if state.line:
        state.turn, state.line = state.line[0], state.line[1:]
    else:
        _clear(state, "passed", events)


def _clear(state: State, reason: ClearReason, events: list[Event]) -> None:
    assert state.pile is not None
    last = state.pile["seat"]
    state.turn = last if state.standings[last] == "playing" else state.playing_after(last)[0]
    state.pile, state.line, state.lock, state.back = None, [], [], False
    state.passed = [False] * len(state.hands)
    events.append(Event({"type": "pile_cleared", "reason": reason, "leader": state.turn}))


def _end(state: State, events: list[Event]) -> None:
    state.phase, state.line = "over", []
    if "playing" in state.standings:
        state.ranks[state.standings.index("playing")] = state.free_ranks()[0]
    hands = [hand.copy() for hand in state.hands]
    public = {
        "type": "round_ended",
        "round": state.round,
        "ranks": state.final_ranks(),
        "points": state.points(),
        "hands": hands,
        "table": view.table(state, None),
    }
    own = {seat: {"table": {"hand": hand}} for seat, hand in enumerate(hands)}
    events.append(Event(public, own))
