"""Converts a seat's view into a `playout.Round`, by replaying the round's public events."""

from games.cpu.contract import View
from games.cpu.dobon.bits import ALL, set_of
from games.cpu.dobon.playout import Round, nobody_called, note_kept, playable_now, reshuffle
from games.cpu.dobon.reading import Reading, lacks, played, took
from games.engine.cards import ORDER, SUITS
from games.engine.events import Json


class _History:
    """Follows the public fields of a round's events, to bring its readings up to date."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.holds_drawn = False
        # Whether dobon is still on offer. Only play going on shows that nobody called it.
        self.offered = False

    def see(self, event: Json) -> None:
        kind = event["type"]
        if kind == "round_started":
            self._lay([event["top"]], ORDER[event["top"]] // 13)
        elif kind == "cards_played":
            self.close_offer()
            self._played(event)
        elif kind == "cards_drawn":
            self.close_offer()
            self._drew(event["seat"], event["count"], event["reason"])
        elif kind == "passed" and self.holds_drawn:
            note_kept(self.round, event["seat"])
            self.holds_drawn = False
        elif kind == "reshuffled":
            reshuffle(self.round)
        elif kind == "dobon_called":
            shown = self.round.readings[event["seat"]] = Reading(len(event["cards"]))
            lacks(shown, ALL & ~set_of(event["cards"]), surely=True)
            self.offered = False

    def close_offer(self) -> None:
        if self.offered:
            nobody_called(self.round)
        self.offered = False

    def _lay(self, cards: list[str], suit: int) -> None:
        self.round.top, self.round.suit, self.offered = ORDER[cards[-1]], suit, True
        self.round.discards |= set_of(cards)

    def _played(self, event: Json) -> None:
        round_, cards, suit = self.round, event["cards"], SUITS.index(event["suit"])
        drawn = set_of(cards[:1]) if self.holds_drawn else 0
        played(round_.readings[event["seat"]], set_of(cards), suit, playable_now(round_), drawn)
        round_.played_by, round_.penalty, self.holds_drawn = event["seat"], event["penalty"], False
        self._lay(cards, suit)

    def _drew(self, seat: int, count: int, reason: str) -> None:
        round_ = self.round
        if reason != "missed_reach":
            forced = reason == "turn" and not round_.free_draw
            lacks(round_.readings[seat], playable_now(round_), forced)
            round_.penalty = 0
        if reason == "turn":
            self.holds_drawn = count > 0
        else:
            took(round_.readings[seat], count)


def known_round(view: View) -> Round:
    """The round as far as the seat knows it: the other hands and the stock are left empty."""
    table, rules = view.table, view.rules
    seats = len(table["seats"])
    round_ = Round(
        seats,
        hands=[set_of(table["hand"]) if seat == view.you else 0 for seat in range(seats)],
        readings=[Reading(view.rules["hand_size"]) for _ in range(seats)],
        order=[],
        free_draw=rules["free_draw"],
        dobon_return=rules["dobon_return"],
        caught_pays=rules["dobon_payer"] == "caught",
    )
    _replay(round_, view)
    round_.stock, round_.discards = 0, set_of(table["discards"])
    round_.top, round_.suit = ORDER[table["top"]], SUITS.index(table["suit"])
    round_.turn, round_.step = view.you, 1 if table["direction"] == "clockwise" else -1
    round_.penalty = table["penalty"]
    round_.drawn = set_of([table["drawn"]]) if table["drawn"] else 0
    return round_


def _replay(round_: Round, view: View) -> None:
    history = _History(round_)
    for event in view.events:
        history.see(event)
    if view.table["phase"] != "dobon":
        history.close_offer()
    for seat, shown in enumerate(view.table["seats"]):
        # Where the events don't account for a rival's cards, nothing is assumed about them.
        if seat != view.you and round_.readings[seat].size != shown["cards"]:
            round_.readings[seat] = Reading(shown["cards"])
