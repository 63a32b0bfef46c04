from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A console form that was carried out, kept so that a second tap gets the same answer."""

    # A keyed hash of the form's address and all its fields.
    digest = models.CharField(max_length=64, primary_key=True)
    # The address that the answer redirected to.
    location = models.TextField()
    # Each message of the answer, as its level, its HTML and its tags.
    messages = models.JSONField()
    # The session's new key, if the form renewed it. Otherwise it is empty.
    session_key = models.CharField(max_length=40, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"submission at {self.created_at}"
