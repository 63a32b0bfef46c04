"""Counting a game's viewers, once a day each."""

from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from community.models import ViewCount, ViewMark
from community.models.games import GAME_NAMES


def count(game: str, viewer: object) -> None:
    """`viewer` is a player's id, or the key of an address for a visitor who has no player."""
    day = timezone.localdate()
    if _is_marked(day, game, viewer):  # Looking first spares a repeat the write lock.
        return
    with transaction.atomic():
        if _mark(day, game, viewer):
            today = ViewCount.objects.get_or_create(game=game, day=day)[0]
            ViewCount.objects.filter(id=today.id).update(count=F("count") + 1)


def carry_over(address: str, player_id: UUID) -> None:
    """A visitor has just become a player, and must not be counted again as that player.

    An address counts as one view, so it passes to one player only. The rest of a class that shares
    the address are counted when they next open the page.
    """
    day = timezone.localdate()
    games = {_digest(day, game, address): game for game in GAME_NAMES}
    for digest in list(ViewMark.objects.filter(digest__in=games).values_list("digest", flat=True)):
        if _mark(day, games[digest], f"{address} carried over"):
            _mark(day, games[digest], player_id)


def _is_marked(day: date, game: str, viewer: object) -> bool:
    return ViewMark.objects.filter(digest=_digest(day, game, viewer)).exists()


def _mark(day: date, game: str, viewer: object) -> bool:
    """Returns whether the mark is new."""
    return ViewMark.objects.get_or_create(digest=_digest(day, game, viewer), day=day)[1]


def _digest(day: date, game: str, viewer: object) -> str:
    """The day is part of the hash, so one viewer's marks can't be linked from day to day."""
    return salted_hmac("view", f"{day} {game} {viewer}", algorithm="sha256").hexdigest()[:32]
