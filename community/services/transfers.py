"""Moving a player to another device (引き継ぎ), and signing devices out."""

from datetime import datetime, timedelta
from textwrap import wrap

from django.db import transaction
from django.utils import timezone

from community.models import Player, Token, TransferCode
from community.services import hooks, players, tokens, transfer_codes
from config.base import codes
from config.base.problems import NOT_AUTHENTICATED

LIFETIME = timedelta(days=30)


@transaction.atomic
def new_code(token: Token) -> tuple[str, datetime]:
    """The code, in groups of four, and when it expires. It replaces the player's last one."""
    player, code = _lock_signed_in(token), codes.new_code(transfer_codes.LENGTH)
    expires_at = timezone.now() + LIFETIME
    TransferCode.objects.filter(player=player).delete()
    digest = transfer_codes.digest(code)
    TransferCode.objects.create(player=player, digest=digest, expires_at=expires_at)
    return "-".join(wrap(code, 4)), expires_at


def redeem(typed: str) -> tuple[Player, str] | None:
    """The player and a new token. The code lives on until one of its tokens is used."""
    valid = transfer_codes.live().filter(digest=transfer_codes.digest(codes.as_issued(typed)))
    if not (seen := valid.first()):
        return None
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).filter(id=seen.player_id).first()
        # It may have been spent or replaced before the lock was ours.
        code = valid.select_for_update().first()
        return (player, tokens.issue(player, by=code)) if player and code else None


@transaction.atomic
def sign_out_others(token: Token) -> None:
    """The transfer code goes too, or whoever has it could sign straight back in."""
    player = _lock_signed_in(token)
    player.tokens.exclude(id=token.id).delete()
    TransferCode.objects.filter(player=player).delete()
    hooks.matches.wake_all(player.id)


def _lock_signed_in(token: Token) -> Player:
    """Of two devices that sign each other out at once, one must be left."""
    player = players.lock(token.player_id)
    if tokens.owner(token.id) is None:
        raise NOT_AUTHENTICATED()
    return player
