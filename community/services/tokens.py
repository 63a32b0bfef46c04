"""Bearer tokens. Each has 256 random bits, so a plain hash is enough to store."""

import secrets
from hashlib import sha256
from uuid import UUID

from django.db import transaction

from community.models import Player, Token, TransferCode
from config.base.statements import Lookup

_BY_DIGEST = Lookup(Token, "digest", related="player")
_BY_ID = Lookup(Token, "id", related="player")


def issue(player: Player, by: TransferCode | None = None) -> str:
    secret = secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=_digest(secret), issued_by=by)
    return secret


def find(secret: str) -> Token | None:
    token: Token | None = _BY_DIGEST.get(_digest(secret))
    if token is not None and token.issued_by_id is not None:
        _spend_transfer_code(token)
    return token


def owner(token_id: UUID) -> Player | None:
    token: Token | None = _BY_ID.get(token_id)
    return token.player if token else None


@transaction.atomic
def _spend_transfer_code(token: Token) -> None:
    """The new device has its token, so the code that issued it has done its work."""
    Player.objects.select_for_update(no_key=True).filter(id=token.player_id).first()
    TransferCode.objects.filter(id=token.issued_by_id or 0).delete()


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
