"""The full state of one round of Daifugō, including every hand."""

from dataclasses import dataclass

from games.engine.cards import Suit
from games.engine.daifugo.shapes import DaifugoPile, DaifugoRules, Phase, Standing, Title


@dataclass(slots=True)
class State:
    rules: DaifugoRules
    round: int
    dealer: int
    turn: int
    phase: Phase
    # How many cards the seat to move has yet to give or discard.
    owed: int
    hands: list[list[str]]
    standings: list[Standing]
    ranks: list[int | None]
    # Each seat's rank in the round before. It is empty in round 1.
    last_ranks: list[int]
    passed: list[bool]
    pile: DaifugoPile | None
    # The seats that will be asked to answer the pile after the one being asked.
    line: list[int]
    lock: list[Suit]
    revolution: bool
    back: bool
    played: list[str]

    def copy(self) -> "State":
        """A shallow copy. An action must replace any list that isn't copied here."""
        return State(
            self.rules,
            self.round,
            self.dealer,
            self.turn,
            self.phase,
            self.owed,
            self.hands.copy(),
            self.standings.copy(),
            self.ranks.copy(),
            self.last_ranks,
            self.passed.copy(),
            self.pile,
            self.line,
            self.lock,
            self.revolution,
            self.back,
            self.played,
        )

    @property
    def reversed(self) -> bool:
        return self.revolution != self.back

    def playing_after(self, seat: int) -> list[int]:
        """The other seats that are still playing, clockwise from this one."""
        clockwise = [*range(seat + 1, len(self.hands)), *range(seat)]
        return [other for other in clockwise if self.standings[other] == "playing"]

    def free_ranks(self) -> list[int]:
        return [rank for rank in range(1, len(self.hands) + 1) if rank not in self.ranks]

    def title(self, seat: int) -> Title | None:
        if not self.last_ranks:
            return None
        rank, seats = self.last_ranks[seat], len(self.hands)
        if rank in (1, seats):
            return "daifugo" if rank == 1 else "daihinmin"
        if seats >= 4 and rank in (2, seats - 1):
            return "fugo" if rank == 2 else "hinmin"
        return "heimin"

    def final_ranks(self) -> list[int]:
        return [rank or len(self.hands) for rank in self.ranks]

    def points(self) -> list[int]:
        return [len(self.hands) - rank for rank in self.final_ranks()]
