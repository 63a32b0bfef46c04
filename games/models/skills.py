from django.db import models

from community.models import Player
from config.base.counts.models import RowCount

ON_A_BOARD = models.Q(listed_rating__isnull=False)


class Skill(models.Model):
    """A player's rating in one game. The first rated result makes it."""

    # It has no constraint, so that a release without this table can still delete a player.
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    game = models.CharField(max_length=20)
    # openskill's estimate. The rating is `mu`, rounded.
    mu = models.FloatField()
    sigma = models.FloatField()
    matches = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField()
    # The rating while it is on the leaderboard, and otherwise null. See `services.leaderboards`.
    listed_rating = models.IntegerField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_skill_a_game")]
        indexes = [
            models.Index(
                fields=["game", "listed_rating", "player"], condition=ON_A_BOARD, name="skill_board"
            ),
            models.Index(fields=["played_at"], condition=ON_A_BOARD, name="skill_board_by_time"),
        ]

    def __str__(self) -> str:
        return f"{self.game} skill of {self.player_id}"

    @property
    def rating(self) -> int:
        return round(self.mu)


class BoardCount(RowCount):
    """How many on a leaderboard have one rating. A rank is a sum of these, however many play."""

    source, key = Skill, ("game", "listed_rating")

    game = models.CharField(max_length=20)
    listed_rating = models.IntegerField()

    class Meta(RowCount.Meta):
        indexes = [models.Index(fields=["game", "listed_rating"], name="board_count_by_rating")]
