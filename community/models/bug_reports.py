from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices
from community.models.players import Player
from community.models.releases import Release

LONGEST_BUG_REPORT = 2000
LONGEST_DEVICE = 100


class BugReport(models.Model):
    class Status(models.TextChoices):
        NEW = "new", _("New")
        CONFIRMED = "confirmed", _("Confirmed")
        FIXED = "fixed", _("Fixed")
        CLOSED = "closed", _("Closed without a fix")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="bug_reports", verbose_name=_("player")
    )
    body = models.TextField(_("text"), max_length=LONGEST_BUG_REPORT)
    # This is not a foreign key, because matches belong to the `games` app and may be purged.
    match_id = models.UUIDField(_("match"), null=True, blank=True)
    game_version = models.CharField(_("game version"), max_length=20, blank=True)
    client_version = models.CharField(_("app version"), max_length=50, blank=True)
    # The family and major version, such as "Mobile Safari 17".
    browser = models.CharField(_("browser"), max_length=60, blank=True)
    device = models.CharField(
        _("device"), max_length=LONGEST_DEVICE, blank=True, default="", db_default=""
    )
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.NEW)
    notes = models.TextField(_("notes"), blank=True, help_text=_("Only staff see these."))
    fixed_in = models.ForeignKey(
        Release,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="fixes",
        verbose_name=_("fixed in"),
    )
    created_at = models.DateTimeField(_("reported"), default=timezone.now)

    class Meta:
        verbose_name = _("bug report")
        verbose_name_plural = _("bug reports")
        indexes = [
            models.Index(fields=["created_at", "id"], name="bug_by_time"),
            models.Index(fields=["status", "created_at"], name="bug_by_status"),
            models.Index(fields=["player", "created_at"], name="bug_by_player"),
            models.Index(fields=["game_version"], name="bug_by_version"),
            models.Index(fields=["browser"], name="bug_by_browser"),
        ]

    def __str__(self) -> str:
        return str(self.id)[:8]

    @property
    def fix(self) -> Release | None:
        """The release that fixed it. Older rows may keep `fixed_in` after being reopened."""
        return self.fixed_in if self.status == self.Status.FIXED else None
