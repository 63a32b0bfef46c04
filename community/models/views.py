from django.db import models
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices


class ViewCount(models.Model):
    """How many viewers a game had on one day, in the operator's time zone."""

    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    day = models.DateField(_("day"))
    count = models.PositiveIntegerField(_("views"), default=0)

    class Meta:
        verbose_name = _("daily views")
        verbose_name_plural = _("daily views")
        constraints = [models.UniqueConstraint(fields=["game", "day"], name="one_count_a_day")]

    def __str__(self) -> str:
        return f"{self.game} {self.day}"


class ViewMark(models.Model):
    """Says that a viewer was counted: a keyed hash of the viewer, the game and the day."""

    digest = models.CharField(max_length=32, primary_key=True)
    day = models.DateField(db_index=True)

    def __str__(self) -> str:
        return f"view on {self.day}"
