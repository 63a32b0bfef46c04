"""How a transfer code is stored, and which ones work."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from community.models import TransferCode

LENGTH = 16  # 78 bits


def digest(code: str) -> str:
    return salted_hmac("transfer code", code, algorithm="sha256").hexdigest()


def live() -> QuerySet[TransferCode]:
    return TransferCode.objects.filter(expires_at__gt=timezone.now())


def live_among(possible: Iterable[str]) -> list[str]:
    by_digest = {digest(code): code for code in possible}
    found = live().filter(digest__in=by_digest).values_list("digest", flat=True)
    return [by_digest[each] for each in found]
