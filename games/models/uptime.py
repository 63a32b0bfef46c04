from django.db import models


class Uptime(models.Model):
    """One row: since when some web process has been answering players without a break."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    since = models.DateTimeField()
    confirmed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"up since {self.since}"
