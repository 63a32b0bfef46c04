"""The full state of one round of Sevens. The hands and `filled` are bitboards: see `slots`."""

from dataclasses import dataclass

from games.engine.sevens.shapes import How, SevensRules, Standing


@dataclass(slots=True)
class State:
    rules: SevensRules
    round: int
    dealer: int
    turn: int | None
    hands: list[int]
    filled: int
    # How each slot was filled. Slots that were filled by an ordinary play are left out.
    marks: dict[str, How]
    open: list[str]
    # How many seats the turn has moved since each open slot opened.
    ages: dict[str, int]
    passes_left: list[int | None]
    passes_used: list[int]
    passes_in_a_row: int
    finished: list[int]
    eliminated: list[int]

    def copy(self) -> "State":
        """A shallow copy. Only `hands` may be changed in place: the other containers are shared."""
        return State(
            self.rules,
            self.round,
            self.dealer,
            self.turn,
            self.hands.copy(),
            self.filled,
            self.marks,
            self.open,
            self.ages,
            self.passes_left,
            self.passes_used,
            self.passes_in_a_row,
            self.finished,
            self.eliminated,
        )

    def still_playing(self) -> int:
        return len(self.hands) - len(self.finished) - len(self.eliminated)

    def standing(self, seat: int) -> Standing:
        if seat in self.finished:
            return "finished"
        return "eliminated" if seat in self.eliminated else "playing"

    def rank(self, seat: int) -> int | None:
        if seat in self.finished:
            return self.finished.index(seat) + 1
        if seat in self.eliminated:
            return len(self.hands) - self.eliminated.index(seat)
        return len(self.finished) + 1 if self.turn is None else None

    def winner(self) -> int:
        return next(seat for seat in range(len(self.hands)) if self.rank(seat) == 1)

    def points(self) -> list[int]:
        seats = len(self.hands)
        return [seats - (self.rank(seat) or seats) for seat in range(seats)]
