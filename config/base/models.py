from django.db import models
from django.utils import timezone


class IdempotencyKey(models.Model):
    """Records what a player's request created, so that a retry can be given the same thing."""

    player_id = models.UUIDField()
    key = models.CharField(max_length=255)
    # A hash of the request's path and body.
    fingerprint = models.CharField(max_length=64)
    made_id = models.UUIDField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player_id", "key"], name="one_use_of_a_key")
        ]

    def __str__(self) -> str:
        return f"key for {self.made_id}"
