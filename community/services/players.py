"""Making, locking and renaming players."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction

from community.models import Player
from community.services import names, tokens
from config.base.problems import NOT_AUTHENTICATED
from config.base.text import Language


@transaction.atomic
def create(name: str | None, language: Language) -> tuple[Player, str]:
    """A new guest and its token."""
    name = names.made_up(language) if name is None else names.tidied(name)
    player = Player.objects.create(name=name)
    return player, tokens.issue(player)


def lock(player_id: UUID) -> Player:
    """Make one player's requests take turns. Always lock the player before a match."""
    try:
        return Player.objects.select_for_update(no_key=True).get(id=player_id)
    except Player.DoesNotExist:
        raise NOT_AUTHENTICATED() from None


@transaction.atomic
def rename(player_id: UUID, name: str) -> Player:
    player = lock(player_id)
    player.name = names.tidied(name)
    player.save(update_fields=["name"])
    return player


def names_of(player_ids: Iterable[UUID]) -> dict[UUID, str]:
    return dict(Player.objects.filter(id__in=player_ids).values_list("id", "name"))
