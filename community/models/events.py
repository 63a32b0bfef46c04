from django.db import models
from django.utils import timezone

ID_PREFIX = "evt_"


class ServerEvent(models.Model):
    """Something that a studio's server is told of, by the feed and by webhooks."""

    class Type(models.TextChoices):
        MATCH_ENDED = "match.ended"
        TURN_WAITING = "turn.waiting"
        COMMENT_REPLIED = "comment.replied"
        MODERATION_NEEDED = "moderation.needed"
        # It goes to one webhook, and is not in the feed.
        TEST = "webhook.test"

    type = models.CharField(max_length=30)
    data = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    # Its place in the feed, which it is given after it has committed. See `services.studio.feed`.
    position = models.BigIntegerField(null=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["id"], condition=models.Q(position=None), name="event_to_number")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["position"],
                condition=models.Q(position__isnull=False),
                name="one_event_in_a_place",
            )
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def public_id(self) -> str:
        return f"{ID_PREFIX}{self.position}"


FEED_TYPES = [each.value for each in ServerEvent.Type if each != ServerEvent.Type.TEST]
