"""Views of chosen positions, and of positions from random rounds."""

from dataclasses import replace
from random import Random

from games.cpu.contract import View, view_of
from games.engine.sevens.game import SEVENS
from games.engine.sevens.slots import open_cards
from tests.engine.matches import random_match
from tests.engine.sevens.positions import position


def view_in(state, events=()):
    seat = state.turn
    table, legal = SEVENS.table(state, seat), SEVENS.legal_actions(state)
    return View("sevens", seat, state.rules, table, legal, list(events))


def view(hand, **details):
    """Seat 0's view. For players that look at no other hand, so the others hold one card each."""
    return view_in(position(hand, "AC", "2C", "KC", **details).state)


def endgame(*hands, laid, finished=(), eliminated=(), **details):
    """The state with seat 0 to move. Hearts, diamonds and clubs are full, but for cards in hand."""
    state = position(*hands, laid=laid, **details).state
    held = sum(state.hands)
    filled = state.filled | (1 << 52) - (1 << 13) & ~held
    slots = open_cards(filled, state.rules["ace_king"])
    changes = {"finished": list(finished), "eliminated": list(eliminated)}
    return replace(state, filled=filled, open=slots, ages=dict.fromkeys(slots, 0), **changes)


def choices(player, seen, tries=5):
    """The different actions that a player takes with several generators."""
    found = []
    for seed in range(tries):
        if (action := player(seen, Random(seed))) not in found:
            found.append(action)
    return found


def random_turns(seed, **fixed):
    """The state and the mover's view at each turn of a round of random actions and options."""
    played = random_match(SEVENS, str(seed), rounds=1, **fixed)
    events = []
    for match, new in zip(played.states[:-1], played.events, strict=False):
        events += new
        yield match.state, view_of(match, events)
