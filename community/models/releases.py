import datetime
import re
from typing import Any
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices

_EARLIEST = datetime.date(2000, 1, 1)
_NUMBER = "(0|[1-9][0-9]{0,4})"
_VERSION = rf"\A{_NUMBER}\.{_NUMBER}\.{_NUMBER}\Z"


def version_order(version: str) -> int:
    """A number that sorts as versions do, 1.10.0 after 1.9.0. It is 0 for no version."""
    if not (parts := re.match(_VERSION, version)):
        return 0
    major, minor, patch = map(int, parts.groups())
    return 1 + major * 10**10 + minor * 10**5 + patch


class Release(models.Model):
    """An entry in a game's changelog."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    version = models.CharField(
        _("version"),
        max_length=20,
        blank=True,
        validators=[RegexValidator(_VERSION, _("Write three numbers with dots, such as 1.2.0."))],
        help_text=_("Such as 1.2.0. Leave it empty for news that changes no version."),
    )
    # Sort by this, never by `version`.
    version_order = models.BigIntegerField(default=0, editable=False)
    date = models.DateField(_("date"), default=timezone.localdate)
    notes_ja = models.TextField(_("notes in Japanese"), help_text=_("Plain text."))
    notes_en = models.TextField(_("notes in English"), help_text=_("Plain text."))
    published = models.BooleanField(
        _("published"), default=False, help_text=_("Players don't see a draft.")
    )
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    class Meta:
        verbose_name = _("release")
        verbose_name_plural = _("releases")
        ordering = ["-date", "-version_order", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "version"],
                condition=~models.Q(version=""),
                name="one_release_of_a_version",
                violation_error_message=_("This game already has a release with that version."),
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_game_display()} {self.version or self.date}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.version_order = version_order(self.version)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        """A mistyped year would keep the entry at the top of the changelog and the feed."""
        if not isinstance(self.date, datetime.date):
            return  # The field reports that itself.
        if self.date < _EARLIEST or (self.published and self.date > timezone.localdate()):
            text = _("Choose a date from the year 2000 to today. Only a draft may be dated later.")
            raise ValidationError({"date": text})
