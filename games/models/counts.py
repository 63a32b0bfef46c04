from django.db import models

from config.base.counts.models import RowCount
from games.models.matches import Match
from games.models.participants import Participant


class MatchCount(RowCount):
    source, key = Match, ("game", "status")

    game = models.CharField(max_length=20)
    status = models.CharField(max_length=10)


class ResultCount(RowCount):
    """How often a player took one rank, among their archived matches, and the points in all."""

    source, key = Participant, ("player_id", "game", "against", "api_level", "rank")
    sums = ("score",)

    player_id = models.UUIDField(db_index=True)
    game = models.CharField(max_length=20)
    against = models.CharField(max_length=10)
    api_level = models.PositiveSmallIntegerField()
    rank = models.PositiveSmallIntegerField()
    score = models.BigIntegerField()
