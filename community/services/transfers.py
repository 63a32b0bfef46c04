"""Moving a player to another device (引き継ぎ), and signing devices out."""

from datetime import datetime, timedelta
from textwrap import wrap

from django.db import transaction
from django.utils import timezone

from community.models import Player, RecoveryCode, Token, TransferCode
from community.services import hooks, players, recovery_codes, tokens, transfer_codes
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
    return _in_groups(code), expires_at


@transaction.atomic
def new_recovery_code(token: Token) -> str:
    """It replaces the player's last one."""
    player, code = _lock_signed_in(token), codes.new_code(recovery_codes.LENGTH)
    stored = {"digest": recovery_codes.digest(code), "created_at": timezone.now()}
    RecoveryCode.objects.update_or_create(player=player, defaults=stored)
    return _in_groups(code)


def redeem(typed: str) -> tuple[Player, str] | None:
    """The player and a new token, for either kind of code."""
    code = codes.as_issued(typed)
    return _recover(code) if len(code) == recovery_codes.LENGTH else _transfer(code)


def _transfer(code: str) -> tuple[Player, str] | None:
    """The code lives on until one of its tokens is used."""
    valid = transfer_codes.live().filter(digest=transfer_codes.digest(code))
    if not (seen := valid.first()):
        return None
    with transaction.atomic():
        player = players.lock_if_there(seen.player_id)
        # It may have been spent or replaced before the lock was ours.
        locked = valid.select_for_update().first()
        return (player, tokens.issue(player, by=locked)) if player and locked else None


def _recover(code: str) -> tuple[Player, str] | None:
    valid = RecoveryCode.objects.filter(digest=recovery_codes.digest(code))
    if not (seen := valid.first()):
        return None
    with transaction.atomic():
        player = players.lock_if_there(seen.player_id)
        return (player, tokens.issue_another(player)) if player and valid.exists() else None


@transaction.atomic
def sign_out_others(token: Token) -> None:
    """The transfer code goes too, or whoever has it could sign straight back in.

    The recovery code stays, since a player counts on the copy that they put away.
    """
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


def _in_groups(code: str) -> str:
    return "-".join(wrap(code, 4))
