"""Which matches a list may hold. `level` is the API level of the player's client."""

from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from config.base.pagination import Span
from games.engine.registry import GAMES
from games.models import Match, Participant
from games.services import archive


class Wanted(NamedTuple):
    """Which of a player's matches to list."""

    player_id: UUID
    level: int
    statuses: Collection[str]
    games: Collection[str]


def listed_at(level: int) -> QuerySet[Match]:
    """The matches whose game, rules version and level suit both this release and the client."""
    known = (Q(game=game.id, rules_version__in=list(game.versions)) for game in GAMES.values())
    return Match.objects.filter(reduce(or_, known), api_level__lte=level)


def matches_of(wanted: Wanted, span: Span, *, dealt_in: bool = False) -> QuerySet[Match]:
    """A shortlist for `paginate`. `dealt_in` drops the matches that were left before the deal.

    A match that the player left can't be resumed, so it is listed only once it is over. One that
    they were removed from is never listed.
    """
    ids = [row.id for row in archive.recent(wanted.player_id)]
    ids += _archived(wanted, span, dealt_in)
    return listed_at(wanted.level).filter(
        Q(participants__left=False) | Q(status__in=Match.OVER),
        Q(participants__seat__isnull=False) if dealt_in else Q(),
        participants__id__in=ids,
        participants__removed_at__isnull=True,
        status__in=wanted.statuses,
        game__in=wanted.games,
    )


def every_match_of(player_id: UUID | str) -> QuerySet[Any]:
    """The ids, newest first, for the console. Only a match outside the archive is looked up."""
    made = Coalesce("match_created_at", archive.of_its_match("created_at"))
    own = Participant.objects.filter(player_id=player_id).order_by(made.desc(), "-match_id")
    return own.values_list("match_id", flat=True)


def _archived(wanted: Wanted, span: Span, dealt_in: bool) -> Iterator[int]:
    """The index has each game and status in order, so each gives its own first rows."""
    own = Participant.objects.filter(player_id=wanted.player_id, api_level__lte=wanted.level)
    own = own.filter(seat__isnull=False) if dealt_in else own.filter(removed_at=None)
    for status in set(wanted.statuses).intersection(Match.OVER):
        for game in wanted.games:
            known = list(GAMES[game].versions)
            rows = own.filter(ended_as=status, game=game, rules_version__in=known)
            yield from span.of(rows, "match_created_at", "match_id").values_list("id", flat=True)
