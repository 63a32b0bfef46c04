"""Blocks. Nothing tells a player that they are blocked: what is hidden just seems not to exist."""

from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from community.models import Block, Player
from community.services import hooks, moderation
from community.services.problems import TOO_MANY_BLOCKS
from config.base.problems import NOT_AUTHENTICATED, NOT_FOUND, invalid
from config.base.statements import as_uuid, column_values, select
from config.base.text import Text

MOST_BLOCKS = 200
_YOURSELF = Text("You can't block yourself.", "自分をブロックすることはできません。")
_EITHER_WAY = """
    SELECT blocked_id FROM community_block WHERE blocker_id = %s
    UNION ALL SELECT blocker_id FROM community_block WHERE blocked_id = %s
"""


@transaction.atomic
def block(blocker_id: UUID, blocked_id: UUID) -> None:
    """Taking a seat locks the player too, so either that sees the block, or this sees the seat."""
    if blocker_id == blocked_id:
        raise invalid("player", "not_allowed", _YOURSELF)
    found = {player.id: player for player in moderation.lock_players([blocker_id, blocked_id])}
    if blocker_id not in found:
        raise NOT_AUTHENTICATED()
    if blocked_id not in found:
        raise NOT_FOUND()
    if made_by(blocker_id).filter(blocked=blocked_id).exists():
        return
    if made_by(blocker_id).count() >= MOST_BLOCKS:
        raise TOO_MANY_BLOCKS()
    Block.objects.create(blocker_id=blocker_id, blocked_id=blocked_id, name=found[blocked_id].name)
    hooks.matches.part(blocker_id, blocked_id)


def unblock(blocker_id: UUID, blocked_id: UUID) -> None:
    made_by(blocker_id).filter(blocked=blocked_id).delete()


def made_by(player_id: UUID) -> QuerySet[Block]:
    return Block.objects.filter(blocker=player_id)


def apart_from(player_id: UUID) -> frozenset[UUID]:
    """Those whom the player has blocked, and those who have blocked the player."""
    found = select(_EITHER_WAY, column_values(Player, {"id": player_id}) * 2)
    return frozenset(as_uuid(id_) for (id_,) in found)


def is_apart(field: str, player_id: UUID) -> Q:
    """The condition that a row's `field` is among `apart_from(player_id)`."""
    blocked = made_by(player_id).values("blocked")
    blockers = Block.objects.filter(blocked=player_id).values("blocker")
    return Q(**{f"{field}__in": blocked}) | Q(**{f"{field}__in": blockers})


def purge() -> None:
    """A release that doesn't know of blocks leaves them behind when it deletes a player."""
    for side in ("blocker", "blocked"):
        Block.objects.filter(~Exists(Player.objects.filter(id=OuterRef(side)))).delete()
