"""Each game's changelog, which also gives the game its version."""

from collections.abc import Iterable
from datetime import date
from uuid import UUID

from django.db.models import Max, QuerySet

from community.models import Release


def save(release: Release) -> None:
    """Add or change one, as from a ModelForm. Raises ValidationError."""
    release.full_clean()
    release.save()


def delete(release_ids: Iterable[UUID]) -> None:
    Release.objects.filter(id__in=set(release_ids)).delete()


def published(game: str) -> QuerySet[Release]:
    """Newest first, and by version within a day."""
    return Release.objects.filter(game=game, published=True)


def versions() -> dict[str, str]:
    """Each game's highest published version. A game that has none is left out."""
    numbered = Release.objects.filter(published=True).exclude(version="")
    return dict(numbered.order_by("version_order").values_list("game", "version"))


def last_dates() -> dict[str, date]:
    """The date of each game's latest published entry, with or without a version."""
    return dict(Release.objects.filter(published=True).values_list("game").annotate(Max("date")))
