from django.db import models
from django.utils import timezone


class SecondReading(models.Model):
    """A published comment that the encoder has yet to read. See `services.second_readings`."""

    # It is not a foreign key, so that a release without this table can still purge the comment.
    comment_id = models.UUIDField(primary_key=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"second reading of {self.comment_id}"
