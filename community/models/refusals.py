from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices
from community.models.players import Player
from community.models.reasons import FILTER_REASONS


class Refusal(models.Model):
    """A text that the filter refused, kept 7 days so that a moderator can spot a mistake."""

    class Kind(models.TextChoices):
        COMMENT = "comment", _("Comment")
        NAME = "name", _("Name")

    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    # Null for the name of a guest that was never made.
    player = models.ForeignKey(
        Player,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="refusals",
        verbose_name=_("player"),
    )
    game = models.CharField(_("game"), max_length=20, choices=game_choices, blank=True)
    text = models.TextField(_("text"))
    reason = models.CharField(_("reason"), max_length=10, choices=FILTER_REASONS)
    matched = models.TextField(_("matched text"), blank=True)
    created_at = models.DateTimeField(_("refused"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("refusal")
        verbose_name_plural = _("refusals")

    def __str__(self) -> str:
        return self.get_reason_display()
