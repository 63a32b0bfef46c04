from django.db import models
from django.utils import timezone

from games.models.matches import Match


class Hint(models.Model):
    """The last hint given in a match. It keeps its taker's finish out of the statistics."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="hint")
    decision_version = models.PositiveIntegerField()
    advice = models.JSONField()

    def __str__(self) -> str:
        return f"hint in {self.match_id}"


class Review(models.Model):
    """One seat's choices, judged one task at a time."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    decisions = models.JSONField(default=list)
    done = models.BooleanField(default=False)
    # The version of the last step that has been replayed.
    version = models.PositiveIntegerField(default=0)
    # The engine's state after that step.
    state = models.JSONField(null=True)
    # The number of the first event in that step's round.
    round_version = models.PositiveIntegerField(default=1)
    queued_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="one_review_a_seat")]

    def __str__(self) -> str:
        return f"review of seat {self.seat} in {self.match_id}"
