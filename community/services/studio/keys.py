"""Server keys. Each has 256 random bits, so a plain hash is enough to store."""

import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from community.models import ServerKey
from community.models.keys import LONGEST_KEY_NAME
from community.services import tokens
from community.services.studio import changes

# It tells a person, or a scanner of leaked secrets, what the key is for.
PREFIX = "tefuda_key_"
# The last use is noted no more often, so that reading the feed seldom writes.
USE_NOTED_EVERY = timedelta(minutes=1)


def live() -> QuerySet[ServerKey]:
    return ServerKey.objects.filter(revoked_at=None)


def new_secret() -> str:
    return PREFIX + secrets.token_hex(32)


@transaction.atomic
def add(name: str, secret: str, *, by: str) -> None:
    """Raises ValidationError."""
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_KEY_NAME and name.isprintable()):
        raise ValidationError(_("A key needs a name of 1 to %d characters.") % LONGEST_KEY_NAME)
    if live().filter(name=name).exists():
        raise ValidationError(_("A key already has that name. Choose another, or revoke it."))
    ServerKey.objects.create(name=name, digest=tokens.digest_of(secret))
    changes.log(changes.Action.ADD_KEY, name, by)


@transaction.atomic
def revoke(key: ServerKey, *, by: str) -> None:
    if live().filter(pk=key.pk).update(revoked_at=timezone.now()):
        changes.log(changes.Action.REVOKE_KEY, key, by)


def find(secret: str) -> ServerKey | None:
    """The key with this secret, even if it has been revoked."""
    return ServerKey.objects.filter(digest=tokens.digest_of(secret)).first()


def use(secret: str) -> ServerKey | None:
    key, now = find(secret), timezone.now()
    if key is None or key.revoked_at:
        return None
    if key.last_used_at is None or key.last_used_at < now - USE_NOTED_EVERY:
        ServerKey.objects.filter(pk=key.pk).update(last_used_at=now)
    return key
