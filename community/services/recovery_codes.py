"""How a recovery code is stored, and which ones work."""

from collections.abc import Iterable

from community.models import RecoveryCode
from community.services import tokens

# With 98 bits a plain hash is safe, and unlike a keyed one it outlasts a new TEFUDA_SECRET_KEY.
LENGTH = 20
digest = tokens.digest_of


def live_among(possible: Iterable[str]) -> list[str]:
    by_digest = {digest(code): code for code in possible}
    found = RecoveryCode.objects.filter(digest__in=by_digest).values_list("digest", flat=True)
    return [by_digest[each] for each in found]
