"""Builds Dobon positions in the real engine, from card names."""

from itertools import product
from random import Random

from games.cpu.contract import View, view_of
from games.engine.cards import DECK
from games.engine.dobon.game import DOBON
from games.engine.match import Setup, start

_VARIED = [option.key for option in DOBON.options if option.key != "hand_size"]
EVERY_RULE_SET = [
    DOBON.rules(changes=dict(zip(_VARIED, values, strict=True)))
    for values in product([True, False], [False, True], [False, True], ["everyone", "caught"])
]
DRAW, PASS, CALL, REACH = ({"type": kind} for kind in ("draw", "pass", "dobon", "reach"))


def play(cards, suit=None):
    return {"type": "play", "cards": cards.split(), "suit": suit}


class Table:
    """One round, with its events."""

    def __init__(self, seats, rules, seed, deck=None):
        self.match, self.events = start(Setup(DOBON, seats, 1, rules, seed, deck))

    @classmethod
    def dealt(cls, hands, top, stock="", **rules):
        """Seat 0 plays first."""
        dealt = [card for row in zip(*map(str.split, hands), strict=True) for card in row]
        deck = [*dealt, top, *stock.split()]
        deck += [card for card in DECK if card not in deck]
        return cls(len(hands), DOBON.rules(None, rules), "test", deck)

    @property
    def view(self):
        return view_of(self.match, self.events)

    def act(self, *actions):
        for action in actions:
            self.match, events = self.match.apply(action)
            self.events += events
        return self

    def views(self, player, rng):
        """Every decision from here to the end, as `player` plays all the seats."""
        while self.match.to_move is not None:
            view = self.view
            yield view
            self.act(player(view, rng))


def position(hand, top, others=(5, 5, 5), gone="", **rules):
    """Seat 0's turn, where it knows only the size of the other hands, and the cards `gone`."""
    table = Table(len(others) + 1, DOBON.rules(None, rules), "test")
    state = table.match.state.copy()
    state.discards, state.hands = [*gone.split(), top], [sorted(hand.split(), key=DECK.index)]
    stock = [card for card in DECK if card not in state.discards + state.hands[0]]
    Random(0).shuffle(stock)
    state.hands += [[stock.pop() for _ in range(size)] for size in others]
    state.stock, state.suit, state.turn, state.phase = stock, top[-1], 0, "play"
    return View("dobon", 0, state.rules, DOBON.table(state, 0), DOBON.legal_actions(state), [])


def anything(view, rng):
    """A careless player, who lets dobons go and misses reach, and so reaches odd positions."""
    return rng.choice(view.legal_actions)
