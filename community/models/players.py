from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

LONGEST_NAME = 20


class Player(models.Model):
    """A guest. The service knows no e-mail, password or real name."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    created_at = models.DateTimeField(_("joined"), default=timezone.now)
    muted_until = models.DateTimeField(
        _("muted until"),
        null=True,
        blank=True,
        help_text=_("A muted player can play, but can't comment or change name."),
    )
    # How many comments they deleted that were waiting for a moderator. The texts are not kept.
    withdrawn_comments = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    # Set by a moderator. It keeps the name off the leaderboards, whatever `listed` says.
    off_leaderboards = models.BooleanField(default=False, db_default=False, editable=False)
    # An adult's switches. They are in this row because every request reads it anyway.
    meets_strangers = models.BooleanField(default=True, db_default=True, editable=False)
    uses_comments = models.BooleanField(default=True, db_default=True, editable=False)
    listed = models.BooleanField(default=False, db_default=False, editable=False)
    # Empty until a PIN is set. See `services.pins`.
    pin_hash = models.CharField(max_length=128, default="", db_default="", editable=False)

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [
            models.Index(fields=["created_at", "id"], name="player_by_time"),
            models.Index(
                fields=["muted_until"],
                condition=models.Q(muted_until__isnull=False),
                name="player_muted",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()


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
