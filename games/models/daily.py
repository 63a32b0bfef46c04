from django.db import models

from community.models import Player
from config.base.counts.models import RowCount
from games.models.matches import Match


class DailyDeal(models.Model):
    """One game's deal of one day. The first player to ask for it makes it."""

    game = models.CharField(max_length=20)
    day = models.DateField()
    seed = models.CharField(max_length=64)
    rules_version = models.PositiveSmallIntegerField()
    # What `strong` scores in the player's seat. The first review works it out.
    strong_score = models.IntegerField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["day", "game"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.game} of {self.day}"


class DailyEntry(models.Model):
    """A player's one try at a daily deal."""

    # Neither has a constraint, so that a release without this table can still delete the other row.
    match = models.OneToOneField(Match, models.CASCADE, related_name="+", db_constraint=False)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="+", db_index=False)
    # It stays null unless the match is finished before the day ends.
    score = models.IntegerField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_try_a_day")]

    def __str__(self) -> str:
        return f"entry of {self.player_id}"


class DailyCount(RowCount):
    """One bar of a daily deal's histogram."""

    source, key = DailyEntry, ("deal_id", "score")

    deal_id = models.BigIntegerField(db_index=True)
    score = models.IntegerField()
