"""One-tap ratings."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from community.models import OldTotals, Rating, RatingCount
from community.services import players

SCORES = range(1, 6)


@transaction.atomic
def rate(player_id: UUID, game: str, score: int) -> None:
    Rating.objects.update_or_create(
        player=players.lock(player_id),
        game=game,
        defaults={"score": score, "rated_at": timezone.now()},
    )


def withdraw(player_id: UUID, game: str) -> None:
    Rating.objects.filter(player_id=player_id, game=game).delete()


def histogram(game: str) -> list[int]:
    """How many people gave each score, from 1 up, the old site's included."""
    ours = RatingCount.objects.filter(game=game).values_list("score").annotate(Sum("count"))
    counts = Counter(dict(ours))
    for old in OldTotals.objects.filter(game=game):
        counts.update(dict(zip(SCORES, old.ratings, strict=True)))
    return [counts[score] for score in SCORES]


def mean(counts: Sequence[int]) -> float | None:
    """Of a `histogram`. None if nobody has rated."""
    stars = sum(score * count for score, count in zip(SCORES, counts, strict=True))
    return stars / sum(counts) if any(counts) else None


def score_of(player_id: UUID, game: str) -> int | None:
    rating = Rating.objects.filter(player_id=player_id, game=game).first()
    return rating.score if rating else None
