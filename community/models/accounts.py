"""The lasting ways back to a player.

Neither has a database constraint, so that a release without these tables can still delete a player.
"""

from django.db import models
from django.utils import timezone

from community.models.players import Player

LONGEST_EXTERNAL_ID = 255


class Account(models.Model):
    """Says who a player is in the studio's own accounts."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, db_constraint=False, related_name="account"
    )
    external_id = models.CharField(max_length=LONGEST_EXTERNAL_ID, unique=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"account of {self.player_id}"


class RecoveryCode(models.Model):
    """Signs a device in any number of times, until the player makes another."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, db_constraint=False, related_name="+"
    )
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"recovery code of {self.player_id}"
