from django.db import models

from community.models.comments import Comment
from community.models.ratings import Rating
from config.base.counts.models import RowCount


class CommentCount(RowCount):
    source, key = Comment, ("game", "status", "staff")

    game = models.CharField(max_length=20)
    status = models.CharField(max_length=10)
    staff = models.BooleanField()


class ReplyCount(RowCount):
    source, key = Comment, ("parent_id", "status")

    parent_id = models.UUIDField(db_index=True)
    status = models.CharField(max_length=10)


class ReplierCount(RowCount):
    """How many of a thread's replies one player wrote, and so how many a block hides."""

    source, key = Comment, ("author_id", "parent_id", "status")

    author_id = models.UUIDField()
    parent_id = models.UUIDField()
    status = models.CharField(max_length=10)

    class Meta(RowCount.Meta):
        indexes = [models.Index(fields=["author_id", "parent_id"], name="replier_in_thread")]


class AuthorCount(RowCount):
    """How many comments a player has written and not deleted."""

    source, key = Comment, ("author_id",)

    author_id = models.UUIDField(db_index=True)


class RatingCount(RowCount):
    source, key = Rating, ("game", "score")

    game = models.CharField(max_length=20)
    score = models.PositiveSmallIntegerField()
