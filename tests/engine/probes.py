"""What the property suite must know of each game. A new game adds its Probe here."""

from collections.abc import Callable
from itertools import combinations, permutations
from typing import NamedTuple

from games.engine.cards import DECK_WITH_JOKER, JOKER, RANKS, SUITS
from games.engine.sevens.slots import cards_of


class Places(NamedTuple):
    hands: list[list[str]]
    face_down: list[str]
    face_up: list[str]


class Probe(NamedTuple):
    # Takes a match and its round's events.
    places: Callable[..., Places]
    # Takes a match. Gives well-formed actions, legal or not, with every legal one among them.
    candidates: Callable[..., list[dict]]


def sevens_places(match, events):
    laid = match.table(None)["laid"]
    face_up = [JOKER if slot["how"] == "stand_in" else slot["card"] for slot in laid]
    face_down = []
    for event in (event for event in events if event.public["type"] == "eliminated"):
        if event.public["cards"] is None:
            face_down += event.seen_by(event.public["seat"])["cards"]
        elif JOKER in event.public["cards"]:
            face_up.append(JOKER)
    return Places([cards_of(hand) for hand in match.state.hands], face_down, face_up)


def sevens_candidates(match):
    table = match.table(match.to_move)
    slots = [*(slot["card"] for slot in table["open"]), "AS", "7D", JOKER]
    return [
        {"type": "pass"},
        *({"type": "play", "card": card} for card in DECK_WITH_JOKER),
        *({"type": "joker", "slot": slot, "card": None} for slot in DECK_WITH_JOKER),
        *(
            {"type": "joker", "slot": slot, "card": card}
            for slot in slots
            for card in [*table["hand"], "5S", "9H"]
        ),
    ]


def dobon_places(match, events):
    state = match.state
    # A seat that called has shown its hand, even while it waits for a return.
    shown = [] if state.winner is None else state.hands[state.winner]
    hands = [[] if seat == state.winner else hand for seat, hand in enumerate(state.hands)]
    return Places(hands, state.stock, state.discards + shown)


def dobon_candidates(match):
    hand, queens = match.table(match.to_move)["hand"], ["Q" + suit for suit in SUITS]
    plays = [[card] for card in DECK_WITH_JOKER] + [[a, b] for a in hand[:4] for b in hand[:4]]
    plays += [list(order) for count in (2, 3, 4) for order in permutations(queens, count)]
    return [
        *({"type": name} for name in ("draw", "dobon", "reach", "pass")),
        *({"type": "play", "cards": cards, "suit": None} for cards in plays),
        *({"type": "play", "cards": [card], "suit": suit} for card in hand for suit in SUITS),
    ]


def daifugo_places(match, events):
    hands, face_up = match.state.hands, match.state.played
    if not any(event.public["type"] == "fallen" for event in events):
        return Places(hands, [], face_up)
    deck, held = match.setup.game.cards(match.setup.rules), [c for hand in hands for c in hand]
    return Places(hands, [card for card in deck if card not in held + face_up], face_up)


def daifugo_candidates(match):
    hand = match.table(match.to_move)["hand"]
    # Every set and run lies within one rank or one suit, with the joker.
    groups = [[c for c in hand if mark in (c[:-1], c[-1]) or c == JOKER] for mark in RANKS + SUITS]
    plays = {cards for group in groups for n in range(1, 15) for cards in combinations(group, n)}
    plays |= {(card,) for card in DECK_WITH_JOKER} | {
        *combinations(hand[:6], 2),
        tuple(hand[:1] * 2),
    }
    # A face is always named, since a play without one is another spelling of a listed action.
    return [
        {"type": "pass"},
        *({"type": kind, "card": card} for kind in ("give", "discard") for card in DECK_WITH_JOKER),
        *(
            {"type": "play", "cards": list(cards), "face": face}
            for cards in sorted(plays)
            for face in ([None, "3"] if cards == (JOKER,) else faces_near(cards[0]))
        ),
    ]


def faces_near(card):
    """A play's first card in card order may be its highest, since aces and 2s come first."""
    return RANKS if card == JOKER or card[:-1] in "A2" else RANKS[: RANKS.index(card[:-1]) + 2]


PROBES = {
    "sevens": Probe(sevens_places, sevens_candidates),
    "dobon": Probe(dobon_places, dobon_candidates),
    "daifugo": Probe(daifugo_places, daifugo_candidates),
}
