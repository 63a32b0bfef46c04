"""Handles the `Idempotency-Key` header, so that a retried request creates nothing twice."""

import json
import re
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from config.base.models import IdempotencyKey
from config.base.problems import IDEMPOTENCY_KEY_REUSED, invalid
from config.base.statements import Columns
from config.base.text import Text

LIFETIME = timedelta(hours=24)
_KEYS = Columns(IdempotencyKey)
_BAD_KEY = Text(
    "Idempotency-Key must be 1 to 255 printable ASCII characters.",
    "Idempotency-Key は、255文字までの半角の英数字や記号にしてください。",
)


class Key(NamedTuple):
    key: str
    fingerprint: str


def read_key(header: str | None, path: str, data: Any) -> Key | None:
    if not header:
        return None
    if not re.fullmatch(r"[ -~]{1,255}", header):
        raise invalid("Idempotency-Key", "bad_format", _BAD_KEY)
    return Key(header, sha256(json.dumps([path, data], sort_keys=True).encode()).hexdigest())


def once(player_id: UUID, key: Key | None, make: Callable[[], UUID]) -> UUID:
    """Return the id of what this key created, calling `make` if the key is new or has expired.

    The caller must hold the lock on the player's row.
    """
    if key is None:
        return make()
    used = _KEYS.first(player_id=player_id, key=key.key)
    if used and used.created_at > timezone.now() - LIFETIME:
        if used.fingerprint != key.fingerprint:
            raise IDEMPOTENCY_KEY_REUSED()
        return used.made_id
    if used:
        used.delete()
    made_id = make()
    _KEYS.insert(IdempotencyKey(player_id=player_id, made_id=made_id, **key._asdict()))
    return made_id


def forget_player(player_id: UUID) -> None:
    IdempotencyKey.objects.filter(player_id=player_id).delete()


def purge() -> None:
    IdempotencyKey.objects.filter(created_at__lt=timezone.now() - LIFETIME).delete()
