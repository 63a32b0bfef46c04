"""What a rating means in each game. `games.training.skill` fits these numbers in the arena."""

from functools import cache
from math import sqrt
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from games.cpu.contract import Level

SCALES_FILE = Path(__file__).with_name("scales.json")
# In every game, `normal` has this rating, and `strong` is this far above `easy`.
NORMAL, SPAN = 1500, 600


class Scale(BaseModel, frozen=True):
    # The CPU levels' ratings, which never move.
    anchors: dict[Level, int]
    # In a default match, a player this many points above another finishes ahead 73% of the time.
    luck: float
    # How the number of seats and the number of rounds each multiply the luck.
    by_seats: dict[int, float]
    by_rounds: dict[int, float]
    # How far a player's skill is taken to move between two matches, as a standard deviation.
    drift: float
    # A rating is provisional until this many matches.
    provisional_matches: int

    @property
    def first_rating(self) -> int:
        return (self.anchors["easy"] + self.anchors["normal"]) // 2

    def luck_in(self, seats: int, rounds: int) -> float:
        """For a length that was never fitted, luck is taken to average out over the rounds."""
        nearest = min(self.by_rounds, key=lambda fitted: abs(fitted - rounds))
        for_length = self.by_rounds[nearest] * sqrt(nearest / rounds)
        return self.luck * self.by_seats.get(seats, 1) * for_length


SCALES = TypeAdapter(dict[str, Scale])
# A new game has this until it is fitted. It assumes much luck, so that no rating moves too fast.
UNFITTED = Scale(
    anchors={"easy": NORMAL - SPAN // 2, "normal": NORMAL, "strong": NORMAL + SPAN // 2},
    luck=1000,
    by_seats={},
    by_rounds={1: 1},
    drift=5,
    provisional_matches=200,
)


@cache
def scale_of(game: str) -> Scale:
    return SCALES.validate_json(SCALES_FILE.read_bytes()).get(game, UNFITTED)
