from uuid import uuid4

from django.db import models
from django.utils import timezone


class RetrainedModel(models.Model):
    """A screening model that has also learnt from this server's moderators. It holds no text."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    weights = models.BinaryField()
    # How many moderators' decisions it learnt from.
    decisions = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"model of {self.created_at:%Y-%m-%d}"
