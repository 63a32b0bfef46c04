"""Making, locking and renaming players."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from community.models import Decision, NameFlag, Player
from community.services import decisions, names, tokens
from community.services.problems import MUTED
from community.services.studio import news
from config.base.problems import NOT_AUTHENTICATED
from config.base.statements import Columns
from config.base.text import Language

NEW_FOR = timedelta(days=1)
_PLAYER = Columns(Player)


def create(
    name: str | None, language: Language, also: Callable[[Player], None] | None = None
) -> tuple[Player, str]:
    """A new guest and its token. `also` runs in the transaction that makes them."""
    if name is None:
        return _create(names.made_up(language), "", also)
    with names.screened(names.tidied(name)) as screened:
        screened.enforce()
        return _create(screened.text, screened.flagged_for, also)


def lock(player_id: UUID) -> Player:
    """Make one player's requests take turns. Always lock the player before a match or comment."""
    player = lock_if_there(player_id)
    if player is None:
        raise NOT_AUTHENTICATED()
    return player


def lock_if_there(player_id: UUID) -> Player | None:
    return _PLAYER.first(id=player_id, lock=True)


def rename(player_id: UUID, name: str) -> Player:
    name = names.tidied(name)
    with names.screened(name, player_id) as screened, transaction.atomic():
        player = lock(player_id)
        require_unmuted(player)
        if name != player.name:
            screened.enforce()
            player.name = name
            player.save(update_fields=["name"])
            watched = _is_watched(player)
            player.name_flags.all().delete()
            decisions.forget_names(player_id)
            _flag_name(player, screened.flagged_for)
            if watched:
                _flag_name(player, NameFlag.RENAMED)
    return player


def require_unmuted(player: Player) -> None:
    if player.muted:
        raise MUTED(until=player.muted_until)


def is_new(player: Player) -> bool:
    return player.created_at > timezone.now() - NEW_FOR


def names_of(player_ids: Iterable[UUID]) -> dict[UUID, str]:
    return dict(Player.objects.filter(id__in=player_ids).values_list("id", "name"))


@transaction.atomic
def _create(
    name: str, flagged_for: str, also: Callable[[Player], None] | None
) -> tuple[Player, str]:
    player = Player.objects.create(name=name)
    if also:
        also(player)
    _flag_name(player, flagged_for)
    return player, tokens.issue(player)


def _is_watched(player: Player) -> bool:
    """Whether moderators must see a new name, which could be the old one again."""
    resets = player.decisions.filter(action=Decision.Action.RESET_NAME, undone_at=None)
    return player.name_flags.filter(closed_in=None).exists() or resets.exists()


def _flag_name(player: Player, reason: str) -> None:
    if reason:
        with news.if_names_join_the_queue([player.id]):
            NameFlag.objects.create(player=player, reason=reason)
