"""The full state of one round of Dobon, including every hand and the stock."""

from dataclasses import dataclass

from games.engine.cards import DECK, NUMBER, SUIT, SUITS, Suit
from games.engine.dobon.shapes import Direction, DobonRules, Phase

ACE, TWO, EIGHT, JACK, QUEEN = 1, 2, 8, 11, 12
POINTS = {
    card: 20 if NUMBER[card] in (ACE, TWO, EIGHT, JACK) else min(NUMBER[card], 10) for card in DECK
}
# The cards that may be played, for each suit to follow and number of the top card.
MATCHING = {
    (suit, number): {card for card in DECK if SUIT[card] == suit or NUMBER[card] in (EIGHT, number)}
    for suit in SUITS
    for number in range(1, 14)
}


@dataclass(slots=True)
class State:
    rules: DobonRules
    seed: str
    round: int
    dealer: int
    # The seat that must decide now. During an offer of dobon, that seat is out of turn.
    turn: int
    phase: Phase
    hands: list[list[str]]
    reach: list[bool]
    stock: list[str]
    discards: list[str]
    suit: Suit
    # 1 is clockwise, and -1 counterclockwise.
    step: int
    penalty: int
    drawn: str | None
    # The seat that played the top card, or None for the card that was turned up at the deal.
    played_by: int | None
    # The seats that will be offered dobon after the one being asked.
    to_ask: list[int]
    # The winner, in phase `over`. In phase `return` it is the seat that called dobon first.
    winner: int | None
    caught: int | None
    actions: int
    reshuffles: int

    def copy(self) -> "State":
        """A shallow copy. Most lists are shared, so an action must replace any that it changes."""
        return State(
            self.rules,
            self.seed,
            self.round,
            self.dealer,
            self.turn,
            self.phase,
            self.hands.copy(),
            self.reach.copy(),
            self.stock,
            self.discards,
            self.suit,
            self.step,
            self.penalty,
            self.drawn,
            self.played_by,
            self.to_ask,
            self.winner,
            self.caught,
            self.actions,
            self.reshuffles,
        )

    @property
    def top(self) -> str:
        return self.discards[-1]

    @property
    def direction(self) -> Direction:
        return "clockwise" if self.step == 1 else "counterclockwise"

    def after(self, seat: int) -> int:
        return (seat + self.step) % len(self.hands)

    def playable(self, cards: list[str]) -> list[str]:
        if self.penalty:
            return [card for card in cards if NUMBER[card] == TWO]
        matching = MATCHING[self.suit, NUMBER[self.discards[-1]]]
        return [card for card in cards if card in matching]

    def adds_up(self, seat: int) -> bool:
        left = NUMBER[self.discards[-1]]
        for card in self.hands[seat]:
            left -= NUMBER[card]
            # This runs for every seat after every play, and most hands exceed the number within a
            # card or two, so stopping early saves time.
            if left < 0:
                return False
        return left == 0

    def may_call(self, seat: int) -> bool:
        return seat != self.played_by and self.adds_up(seat)

    def points(self) -> list[int]:
        points = [0] * len(self.hands)
        if self.winner is None:
            return points
        caught = self.caught if self.rules["dobon_payer"] == "caught" else None
        for seat, hand in enumerate(self.hands):
            if seat != self.winner:
                owed = sum(POINTS[card] for card in hand)
                points[seat if caught is None else caught] -= owed
                points[self.winner] += owed
        return points
