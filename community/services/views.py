"""Counting a game's viewers, once a day each."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from community.models import ViewCount, ViewMark


def count(game: str, viewer: object) -> None:
    """The day is part of the hash, so one viewer's marks can't be linked from day to day."""
    day = timezone.localdate()
    digest = salted_hmac("view", f"{day} {game} {viewer}", algorithm="sha256").hexdigest()[:32]
    if ViewMark.objects.filter(digest=digest).exists():  # A repeat takes no write lock.
        return
    with transaction.atomic():
        if ViewMark.objects.get_or_create(digest=digest, day=day)[1]:
            today = ViewCount.objects.get_or_create(game=game, day=day)[0]
            ViewCount.objects.filter(id=today.id).update(count=F("count") + 1)
