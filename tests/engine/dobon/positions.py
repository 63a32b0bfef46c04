"""Positions and actions of Dobon, in few words."""

from dataclasses import replace

from games.engine.cards import DECK, in_order
from games.engine.contract import Deal
from games.engine.dobon.game import DOBON
from tests.engine.position import Position

PASS, DRAW, CALL, REACH = ({"type": name} for name in ("pass", "draw", "dobon", "reach"))
# A hand too big to call dobon on anything.
BIG = "KD KC"


def play(cards, suit=None):
    return {"type": "play", "cards": cards.split(), "suit": suit}


def dealt(players=3, first="", dealer=None, **changes):
    """The start of a round whose deck begins with `first` and goes on in card order."""
    deck = [*first.split(), *(card for card in DECK if card not in first.split())]
    dealer = players - 1 if dealer is None else dealer
    deal = Deal(DOBON.rules(None, changes), players, "seed", 1, dealer, deck)
    return Position(DOBON, *DOBON.start(deal))


def position(*hands, discards="9S", stock="10C 6C 7C 4C 3C", state=None, **changes):
    """Seat 0 is to play on the last of `discards`, which the last seat laid."""
    hands = [*hands, BIG, BIG][: max(3, len(hands))]
    fields = {
        "turn": 0,
        "phase": "play",
        "to_ask": [],
        "hands": [in_order(hand.split()) for hand in hands],
        "discards": discards.split(),
        "suit": discards[-1],
        "stock": stock.split(),
        "played_by": len(hands) - 1,
    }
    return Position(DOBON, replace(dealt(len(hands), **changes).state, **fields | (state or {})))


def shows(round_, *fields):
    return tuple(round_.table()[field] for field in fields)


def waiting_for(round_):
    return round_.turn, round_.table()["phase"]


def result(round_):
    ended = round_.events()[-1]
    return ended["ending"], ended["winner"], ended["caught"]
