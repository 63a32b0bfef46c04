"""Sets and runs: which ones a hand holds, and which ones some cards can be read as."""

from itertools import combinations
from typing import NamedTuple, get_args

from games.engine.cards import DECK, JOKER, SUIT, SUITS, Suit, in_order, rank_of
from games.engine.daifugo.shapes import Face, Kind

# The faces from weak to strong, in the plain order.
FACES: tuple[Face, ...] = get_args(Face)
PLACE = {face: place for place, face in enumerate(FACES)}
FACE = {card: FACES[PLACE[rank_of(card)]] for card in DECK}  # type: ignore[index]
SHORTEST_RUN = 3
_ROWS = [[face + suit for face in FACES] for suit in SUITS]


class Play(NamedTuple):
    # The cards are in card order.
    cards: list[str]
    kind: Kind
    face: Face | None

    def spans(self, face: Face) -> bool:
        """Whether this is a run that covers the face, if only with its joker."""
        if self.kind != "run" or self.face is None:
            return False
        return 0 <= PLACE[face] - PLACE[self.face] < len(self.cards)

    def is_set_of(self, face: Face) -> bool:
        return self.kind == "set" and self.face == face


def suits_of(cards: list[str]) -> list[Suit]:
    """The suits among the cards, in card order. The joker has none."""
    found = {SUIT[card] for card in cards if card != JOKER}
    return [suit for suit in SUITS if suit in found]


def sets_in(hand: list[str], size: int | None = None) -> list[Play]:
    """Every set in a hand, or only those of one size."""
    groups: dict[Face, list[str]] = {}
    for card in hand:
        if card != JOKER:
            groups.setdefault(FACE[card], []).append(card)
    wild = [JOKER] if JOKER in hand else []
    plays = [Play(wild, "set", None)] if wild and size in (None, 1) else []
    for face, group in groups.items():
        for count in range(1, len(group) + 2) if size is None else (size,):
            cards = group + wild if count > 1 else group
            plays += [Play(list(chosen), "set", face) for chosen in combinations(cards, count)]
    return plays


def runs_in(hand: list[str], size: int | None = None) -> list[Play]:
    """Every run in a hand, or only those of one size."""
    held = set(hand)
    jokers = int(JOKER in held)
    plays = []
    for row in _ROWS:
        for low in range(len(FACES) - SHORTEST_RUN + 1):
            missing = 0
            for length, card in enumerate(row[low:], 1):
                missing += card not in held
                if missing > jokers:
                    break
                if length >= SHORTEST_RUN and size in (None, length):
                    choices = _run_cards(row[low : low + length], held)
                    plays += [Play(cards, "run", FACES[low]) for cards in choices]
    return plays


def _run_cards(span: list[str], held: set[str]) -> list[list[str]]:
    """The ways to fill a span. The joker may also stand for a card that the hand holds."""
    own = in_order(card for card in span if card in held)
    if len(own) < len(span):
        return [[*own, JOKER]]
    if JOKER not in held:
        return [own]
    return [own, *([*kept, JOKER] for kept in combinations(own, len(own) - 1))]


def readings_of(cards: list[str]) -> list[Play]:
    """The plays that use exactly these cards. Only a run with the joker can have two."""
    cards = in_order(cards)
    faces = {FACE[card] for card in cards if card != JOKER}
    if len(faces) <= 1:
        return [Play(cards, "set", faces.pop() if faces else None)]
    return runs_in(cards, len(cards))
