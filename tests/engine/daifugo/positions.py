"""Positions and actions of Daifugō, in few words."""

from dataclasses import replace

from games.engine.cards import in_order
from games.engine.contract import Deal
from games.engine.daifugo.game import DAIFUGO
from tests.engine.position import Position

PASS = {"type": "pass"}


def play(cards, face=None):
    """The face is that of the first card, unless it is given."""
    first = cards.split()[0]
    face = face or (None if first == "JOKER" else first[:-1])
    return {"type": "play", "cards": in_order(cards.split()), "face": face}


def give(card):
    return {"type": "give", "card": card}


def discard(card):
    return {"type": "discard", "card": card}


def dealt(players=4, last_ranks=None, **changes):
    """The start of a round, from a deck in card order. Seat 0 gets the first card."""
    rules = DAIFUGO.rules(None, changes)
    round_ = 2 if last_ranks else 1
    deal = Deal(rules, players, "seed", round_, players - 1, DAIFUGO.cards(rules), last_ranks)
    return Position(DAIFUGO, *DAIFUGO.start(deal))


def position(*hands, last_ranks=None, **changes):
    """Seat 0 is to lead. Seats are added to make three."""
    hands = [*hands, "AD AC", "KD KC"][: max(3, len(hands))]
    state = dealt(len(hands), last_ranks, **changes | {"exchange": False}).state
    return Position(DAIFUGO, replace(state, turn=0, hands=[in_order(h.split()) for h in hands]))
