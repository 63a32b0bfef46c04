"""Who is on a game's leaderboard. `Skill.listed_rating` holds the answer, for an index to order."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from community.models import Player
from config.base import resting
from games.engine.registry import GAMES
from games.models import Skill
from games.models.skills import ON_A_BOARD
from games.skill.scales import scale_of

LISTED_FOR = timedelta(days=30)
_BATCH = 500


def is_provisional(skill: Skill) -> bool:
    return skill.matches < scale_of(skill.game).provisional_matches


def willing(player_ids: Collection[UUID]) -> QuerySet[Player]:
    """Those of the players whose names a leaderboard may show."""
    return Player.objects.filter(id__in=player_ids, listed=True, off_leaderboards=False)


def update(skills: Collection[Skill]) -> None:
    """Set `listed_rating`, for the caller to save.

    The rows must be locked first. Then a switch that changes meanwhile is either read here, or
    waits for the lock and has the last word.
    """
    since = timezone.now() - LISTED_FOR
    earned = [each for each in skills if not is_provisional(each) and each.played_at >= since]
    shown = set(willing([each.player_id for each in earned]).values_list("id", flat=True))
    for skill in skills:
        skill.listed_rating = None
    for skill in earned:
        skill.listed_rating = skill.rating if skill.player_id in shown else None


def update_players(player_ids: Collection[UUID]) -> None:
    theirs = Skill.objects.filter(player_id__in=player_ids, game__in=GAMES)
    skills = list(theirs.select_for_update().order_by("player_id", "game"))
    update(skills)
    Skill.objects.bulk_update(skills, ["listed_rating"])


def lapsed() -> QuerySet[Skill]:
    """Those who have not played for too long, but whom `drop_the_lapsed` has yet to reach."""
    return Skill.objects.filter(ON_A_BOARD, played_at__lt=timezone.now() - LISTED_FOR)


def drop_the_lapsed() -> None:
    while lapsed().exists():
        with resting.then_rest(), transaction.atomic():
            free = lapsed().select_for_update(skip_locked=True)
            ids = list(free.values_list("id", flat=True)[:_BATCH])
            if not Skill.objects.filter(id__in=ids).update(listed_rating=None):
                return
