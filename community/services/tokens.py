"""Bearer tokens. Each has 256 random bits, so a plain hash is enough to store."""

import secrets
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from uuid import UUID

from django.db import transaction

from community.models import Player, Token, TransferCode
from config.base.statements import Columns, among, as_uuid, id_list, select

_TOKEN, _PLAYER = Columns(Token), Columns(Player)
MOST_RECALLED = 5000
MOST_DEVICES = 100
_recalled: dict[str, Token] = {}


def issue(player: Player, by: TransferCode | None = None) -> str:
    secret = secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=digest_of(secret), issued_by=by)
    return secret


def issue_another(player: Player) -> str:
    """For a way of signing in that can be repeated for ever. The player must be locked.

    Every move reads its players' tokens, so the oldest are signed out to make room.
    """
    oldest = player.tokens.order_by("-created_at").values_list("id", flat=True)[MOST_DEVICES - 1 :]
    if ids := list(oldest):
        Token.objects.filter(id__in=ids).delete()
    return issue(player)


def find(secret: str) -> Token | None:
    return _find(digest_of(secret))


def recall(secret: str) -> Token | None:
    """As `find`, but it may be out of date. Trust only the token's and the player's ids."""
    digest = digest_of(secret)
    token = _recalled.get(digest) or _find(digest)
    if len(_recalled) >= MOST_RECALLED:
        _recalled.clear()
    if token:
        _recalled[digest] = token
    return token


def forget(secret: str) -> None:
    """The next `recall` looks it up again."""
    _recalled.pop(digest_of(secret), None)


def _find(digest: str) -> Token | None:
    found = select(_by_digest(), [digest])
    if not found:
        return None
    token = _TOKEN.instance(found[0][: len(_TOKEN)])
    token.player = _PLAYER.instance(found[0][len(_TOKEN) :])
    if token.issued_by_id is not None:
        _spend_transfer_code(token)
    return token


def owner(token_id: UUID) -> Player | None:
    return Player.objects.filter(tokens=token_id).first()


def still_valid(token_ids: Iterable[UUID]) -> set[UUID]:
    sql = f"SELECT id FROM community_token WHERE {among('id')}"
    return {as_uuid(id_) for (id_,) in select(sql, [id_list(token_ids)])}


@cache
def _by_digest() -> str:
    return (
        f"SELECT {_TOKEN.sql}, {_PLAYER.sql} FROM community_token"
        " JOIN community_player ON community_player.id = player_id WHERE digest = %s"
    )


@transaction.atomic
def _spend_transfer_code(token: Token) -> None:
    """The new device has its token, so the code that issued it has done its work."""
    Player.objects.select_for_update(no_key=True).filter(id=token.player_id).first()
    TransferCode.objects.filter(id=token.issued_by_id or 0).delete()


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
