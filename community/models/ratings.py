from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices
from community.models.players import Player


class Rating(models.Model):
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="ratings", verbose_name=_("player"), db_index=False
    )
    score = models.PositiveSmallIntegerField(_("score"))
    # When the present score was given.
    rated_at = models.DateTimeField(_("rated"), default=timezone.now)

    class Meta:
        verbose_name = _("rating")
        verbose_name_plural = _("ratings")
        constraints = [
            models.UniqueConstraint(fields=["player", "game"], name="one_rating_of_a_game"),
            models.CheckConstraint(condition=models.Q(score__range=(1, 5)), name="score_1_to_5"),
        ]
        indexes = [models.Index(fields=["rated_at"], name="rating_by_time")]

    def __str__(self) -> str:
        return f"{self.game} {self.score}"
