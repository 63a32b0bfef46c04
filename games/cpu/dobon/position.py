"""Converts a seat's view into a `playout.Round`, by replaying the round's public events."""

from random import Random

from games.cpu.contract import View
from games.cpu.dobon.bits import playable_on, set_of
from games.cpu.dobon.playout import Round
from games.cpu.dobon.reading import Reading
from games.engine.cards import ORDER, SUITS
from games.engine.events import Json


class _History:
    """Builds a `Reading` from the public fields of a round's events."""

    def __init__(self, seats: int, free_draw: bool) -> None:
        self.free_draw = free_draw
        self.reading = Reading.blank([5] * seats)
        self.top = self.suit = self.penalty = self.discards = 0
        self.played_by: int | None = None
        self.holds_drawn = False
        # A copy of `reading.uncalled` from before the top card was played. It is the true one while
        # dobon is still being offered on that card.
        self.uncalled_before = [0] * seats

    def see(self, event: Json) -> None:
        kind = event["type"]
        if kind == "round_started":
            self._lay([ORDER[event["top"]]], ORDER[event["top"]] // 13)
        elif kind == "cards_played":
            self._played(event)
        elif kind == "cards_drawn":
            self._drew(event["seat"], event["count"], event["reason"])
        elif kind == "passed" and self.holds_drawn:
            self._kept(event["seat"])
        elif kind == "reshuffled":
            self.reading.reshuffled(self.discards ^ 1 << self.top)
            self.discards = 1 << self.top
        elif kind == "dobon_called":
            shown = set_of(event["cards"])
            self.reading.lots[event["seat"]] = [(shown.bit_count(), shown, shown)]
            self.reading.uncalled[event["seat"]] = 0

    def _playable(self) -> int:
        return playable_on(self.top, self.suit, self.penalty)

    def _lay(self, cards: list[int], suit: int) -> None:
        self.top, self.suit = cards[-1], suit
        self.discards |= sum(1 << card for card in cards)
        self.uncalled_before = self.reading.uncalled.copy()
        self.reading.nobody_called(self.top, self.played_by)

    def _played(self, event: Json) -> None:
        cards, suit = [ORDER[card] for card in event["cards"]], SUITS.index(event["suit"])
        drawn = cards[0] if self.holds_drawn else None
        cards[:-1] = sorted(cards[:-1])
        self.reading.played(event["seat"], cards, suit, self._playable(), drawn)
        self.played_by, self.penalty, self.holds_drawn = event["seat"], event["penalty"], False
        self._lay(cards, suit)

    def _drew(self, seat: int, count: int, reason: str) -> None:
        if reason != "missed_reach":
            self.reading.lacks(seat, self._playable(), reason == "turn" and not self.free_draw)
            self.penalty = 0
        if reason == "turn":
            self.holds_drawn = count > 0
        elif count:
            self.reading.took(seat, count)

    def _kept(self, seat: int) -> None:
        self.reading.kept(seat, self._playable(), surely=not self.free_draw)
        if seat != self.played_by:
            self.reading.did_not_call(seat, self.top)
        self.holds_drawn = False


def known_round(view: View, rng: Random) -> Round:
    """The round as far as the seat knows it: the other hands and the stock are left empty."""
    table, rules = view.table, view.rules
    seats = len(table["seats"])
    history = _History(seats, rules["free_draw"])
    for event in view.events:
        history.see(event)
    if table["phase"] == "dobon":
        history.reading.uncalled = history.uncalled_before
    history.reading.reconcile([seat["cards"] for seat in table["seats"]])
    return Round(
        free_draw=rules["free_draw"],
        dobon_return=rules["dobon_return"],
        caught_pays=rules["dobon_payer"] == "caught",
        shuffle=rng.shuffle,
        hands=[set_of(table["hand"]) if seat == view.you else 0 for seat in range(seats)],
        stock=[],
        discards=set_of(table["discards"]),
        reading=history.reading,
        top=ORDER[table["top"]],
        suit=SUITS.index(table["suit"]),
        turn=view.you,
        step=1 if table["direction"] == "clockwise" else -1,
        penalty=table["penalty"],
        played_by=history.played_by,
        drawn=None if table["drawn"] is None else ORDER[table["drawn"]],
    )
