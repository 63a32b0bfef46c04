"""Which matches a list may hold. `level` is the API level of the player's client."""

from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Q, QuerySet

from games.engine.registry import GAMES
from games.models import Match


def listed_at(level: int) -> QuerySet[Match]:
    """The matches whose game, rules version and level suit both this release and the client."""
    known = (Q(game=game.id, rules_version__in=list(game.versions)) for game in GAMES.values())
    return Match.objects.filter(reduce(or_, known), api_level__lte=level)


def matches_of(player_id: UUID, level: int) -> QuerySet[Match]:
    """A match that the player left can't be resumed, so it is listed only once it is over."""
    over = Q(status__in=Match.OVER)
    return listed_at(level).filter(
        Q(participants__player_id=player_id), Q(participants__left=False) | over
    )
