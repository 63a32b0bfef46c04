from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.comments import Comment
from community.models.players import Player
from community.models.reasons import Reason


class CommentFlag(models.Model):
    """A player's report of a comment."""

    comment = models.ForeignKey(
        Comment, models.CASCADE, related_name="flags", verbose_name=_("comment"), db_index=False
    )
    reporter = models.ForeignKey(
        Player, models.CASCADE, related_name="+", verbose_name=_("reported by")
    )
    reason = models.CharField(_("reason"), max_length=10, choices=Reason)
    trusted = models.BooleanField(
        _("counts toward a hold"),
        help_text=_("The reporter was over a day old and had finished a match."),
    )
    created_at = models.DateTimeField(_("reported"), default=timezone.now)

    class Meta:
        verbose_name = _("comment report")
        verbose_name_plural = _("comment reports")
        constraints = [
            models.UniqueConstraint(fields=["comment", "reporter"], name="one_flag_on_a_comment")
        ]

    def __str__(self) -> str:
        return self.get_reason_display()


class NameFlag(models.Model):
    """A report of a player's name. It is deleted when the player takes another name."""

    # The reason for a name that replaced a reported or reset one. No player can give it.
    RENAMED = "renamed"
    REASONS = [*Reason.choices, (RENAMED, _("Renamed after a report or a reset"))]

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="name_flags", verbose_name=_("player"), db_index=False
    )
    # Null if the filter flagged the name, and for RENAMED.
    reporter = models.ForeignKey(
        Player,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("reported by"),
    )
    reason = models.CharField(_("reason"), max_length=10, choices=REASONS)
    # The `batch` of the decision that dealt with it. Null while it is open.
    closed_in = models.UUIDField(null=True, editable=False)
    created_at = models.DateTimeField(_("reported"), default=timezone.now)

    class Meta:
        verbose_name = _("name report")
        verbose_name_plural = _("name reports")
        constraints = [
            models.UniqueConstraint(fields=["player", "reporter"], name="one_flag_on_a_name")
        ]
        indexes = [
            models.Index(
                fields=["player"], condition=models.Q(closed_in__isnull=True), name="name_flag_open"
            )
        ]

    def __str__(self) -> str:
        return self.get_reason_display()
