from uuid import uuid4

from django.db import models
from django.utils import timezone

from community.models.players import LONGEST_NAME, Player


class Block(models.Model):
    """One player's wish never to meet another. It keeps them apart in both directions."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # Neither has a constraint, so that a release without this table can still delete a player.
    blocker = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    # The blocked player's name at the time. A later name could be a message to the blocker.
    name = models.CharField(max_length=LONGEST_NAME, default="", db_default="")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_of_a_player")
        ]

    def __str__(self) -> str:
        return f"block by {self.blocker_id}"
