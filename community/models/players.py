from uuid import uuid4

from django.db import models
from django.utils import timezone


class Player(models.Model):
    """A guest. The service knows no e-mail, password or real name."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=20)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class TransferCode(models.Model):
    """Signs a new device in. It is deleted when a token that it issued is first used."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="transfer_code")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"transfer code of {self.player_id}"


class Token(models.Model):
    """One device's sign-in. Only the token's hash is kept."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    issued_by = models.ForeignKey(TransferCode, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"token of {self.player_id}"
