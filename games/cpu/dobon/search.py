"""Flat Monte Carlo: every action is played out on the same samples of the unseen cards."""

from random import Random
from typing import Any

from games.cpu.contract import Advice, View
from games.cpu.dobon.simple import greedy
from games.engine.cards import DECK, in_order
from games.engine.dobon.game import DOBON
from games.engine.dobon.state import State


def advise(view: View, rng: Random, playouts: int = 30) -> list[Advice]:
    samples = [_sample(view, rng) for _ in range(max(1, playouts // len(view.legal_actions)))]
    advice = [
        Advice(action, sum(_play_out(s, action, rng) for s in samples) / len(samples))
        for action in view.legal_actions
    ]
    return sorted(advice, key=lambda each: -each.value)


def _sample(view: View, rng: Random) -> State:
    table = view.table
    stock = [card for card in DECK if card not in table["hand"] + table["discards"]]
    rng.shuffle(stock)
    hands = [
        table["hand"] if seat == view.you else in_order(stock.pop() for _ in range(each["cards"]))
        for seat, each in enumerate(table["seats"])
    ]
    last = {event["type"]: event.get("seat") for event in view.events}
    rules: Any = view.rules
    return State(
        rules, "sample", 1, table["dealer"], view.you, table["phase"], hands,
        [False] * len(hands), stock, table["discards"], table["suit"],
        1 if table["direction"] == "clockwise" else -1, table["penalty"], table["drawn"],
        last.get("cards_played"), [], last.get("dobon_called"), None, 0, 0,
    )  # fmt: skip


def _play_out(state: State, action: Any, rng: Random) -> int:
    you = state.turn
    state, _ = DOBON.apply(state, action)
    while (seat := DOBON.to_move(state)) is not None:
        table = {"hand": state.hands[seat]}
        view = View("dobon", seat, {}, table, DOBON.legal_actions(state), [])
        state, _ = DOBON.apply(state, greedy(view, rng))
    return state.points()[you]
