"""Positions and actions of Sevens, in few words."""

from dataclasses import replace

from games.engine.cards import DECK, ORDER
from games.engine.contract import Deal
from games.engine.sevens.game import SEVENS
from games.engine.sevens.slots import bits_of, open_cards
from tests.engine.position import Position

PASS = {"type": "pass"}


def play(card):
    return {"type": "play", "card": card}


def joker(slot, card=None):
    return {"type": "joker", "slot": slot, "card": card}


def cards(text):
    """`5S-8S JS` is 5S, 6S, 7S, 8S and JS."""
    found = []
    for word in text.split():
        first, _, last = word.partition("-")
        found += DECK[ORDER[first] : ORDER[last] + 1] if last else [first]
    return found


def dealt(players=4, deck=None, **changes):
    """The start of a round. From a deck in card order, four seats get 7S at 2, then 3, 0 and 1."""
    rules = SEVENS.rules(None, changes)
    deal = Deal(rules, players, "seed", 1, players - 1, deck or SEVENS.cards(rules))
    return Position(SEVENS, *SEVENS.start(deal))


def position(*hands, laid="", passes=None, **changes):
    """Seat 0 is to move, with the sevens and `laid` down. Other cards count as removed."""
    state = dealt(len(hands), **changes).state
    filled = state.filled | bits_of(cards(laid))
    slots = open_cards(filled, state.rules["ace_king"])
    state = replace(
        state,
        turn=0,
        hands=[bits_of(cards(hand)) for hand in hands],
        filled=filled,
        open=slots,
        ages=dict.fromkeys(slots, 0),
        passes_left=passes or state.passes_left,
    )
    return Position(SEVENS, state)


def open_in(round_, suit="S"):
    return " ".join(slot["card"] for slot in round_.table()["open"] if slot["card"][-1] == suit)


def how_laid(round_):
    return {slot["card"]: slot["how"] for slot in round_.table()["laid"]}
