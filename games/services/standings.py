"""Reads a leaderboard as one viewer sees it. The cost doesn't grow with the number of players."""

from collections import Counter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet, Sum
from django.db.models.functions import Least
from django.utils import timezone

from community.services import blocks
from games.models import BoardCount, Skill
from games.models.skills import ON_A_BOARD
from games.services import leaderboards


class Place(NamedTuple):
    """A position on a board. The order is by rating and then by player id, both downwards."""

    rating: int
    player_id: UUID


class Standing(NamedTuple):
    rank: int
    player_id: UUID
    name: str
    rating: int


class Board:
    def __init__(self, game: str, viewer_id: UUID | None = None) -> None:
        self.game = game
        self._apart = blocks.apart_from(viewer_id) if viewer_id else frozenset()

    def after(self, place: Place | None, size: int) -> list[Place]:
        """The next places down from this one, or from the top."""
        if place is None:
            return _places(self._shown(), "-", size)
        return self._beyond(place, "lt", size)

    def around(self, place: Place, size: int) -> list[Place]:
        """`size` places with this one in the middle, and one more if the board goes on."""
        above = self._beyond(place, "gt", size)[::-1]
        own = _places(self._shown().filter(player_id=place.player_id), "-", 1)
        rest = own + self.after(place, size + 1)
        # Near the bottom, more of those above fill the page.
        wanted_above = max((size - 1) // 2, size - len(rest))
        return [*above[max(len(above) - wanted_above, 0) :], *rest][: size + 1]

    def standings(self, places: list[Place]) -> list[Standing]:
        """Equal ratings share a rank. The ranks leave no gap, which would give a block away."""
        if not places:
            return []
        counts = self._counts(places[0].rating, places[-1].rating)
        # The switch is read again, in case a release that knows no leaderboards has turned it off.
        willing = leaderboards.willing([place.player_id for place in places])
        names = dict(willing.values_list("id", "name"))
        return [
            Standing(_rank(counts, rating), player_id, names[player_id], rating)
            for rating, player_id in places
            if player_id in names
        ]

    def _shown(self) -> QuerySet[Skill]:
        listed = Skill.objects.filter(ON_A_BOARD, game=self.game).exclude(player_id__in=self._apart)
        # As an exclusion, this can't tempt a planner away from the index that is in order.
        return listed.exclude(played_at__lt=timezone.now() - leaderboards.LISTED_FOR)

    def _beyond(self, place: Place, side: str, size: int) -> list[Place]:
        """Thousands may share a rating. Two queries let the index jump to the place among them."""
        sign = "-" if side == "lt" else ""
        level = Q(listed_rating=place.rating, **{f"player_id__{side}": place.player_id})
        found = _places(self._shown().filter(level), sign, size)
        further = self._shown().filter(**{f"listed_rating__{side}": place.rating})
        return found + _places(further, sign, size - len(found))

    def _counts(self, highest: int, lowest: int) -> Counter[int]:
        """How many the viewer sees at each rating above `lowest`. Those above the page are one."""
        above = Q(game=self.game, listed_rating__gt=lowest)
        level = Least("listed_rating", highest + 1)
        counted = BoardCount.objects.filter(above).values_list(level).annotate(Sum("count"))
        counts: Counter[int] = Counter(dict(counted))
        for rating in self._hidden_ratings():
            counts[min(rating, highest + 1)] -= 1
        return counts

    def _hidden_ratings(self) -> list[int]:
        """Of those who are counted on this board, but are not shown. There are only a few."""
        blocked = Skill.objects.filter(player_id__in=self._apart)
        columns = "player_id", "game", "listed_rating"
        # Given the game, SQLite would walk its whole board to find them.
        rows = {*leaderboards.lapsed().values_list(*columns), *blocked.values_list(*columns)}
        return [rating for _, game, rating in rows if game == self.game and rating is not None]


def _places(rows: QuerySet[Skill], sign: str, size: int) -> list[Place]:
    ordered = rows.order_by(f"{sign}listed_rating", f"{sign}player_id")
    return list(map(Place._make, ordered.values_list("listed_rating", "player_id")[:size]))


def _rank(counts: Counter[int], rating: int) -> int:
    return 1 + sum(count for other, count in counts.items() if other > rating)
