"""Players' reports of comments and names. Reporting twice, or reporting oneself, does nothing."""

from uuid import UUID

from django.db import transaction

from community.models import Comment, CommentFlag, NameFlag
from community.services import hooks, moderation, players
from config.base.problems import NOT_AUTHENTICATED, NOT_FOUND

FLAGS_TO_HOLD = 3


@transaction.atomic
def flag_comment(comment_id: UUID, reporter_id: UUID, reason: str) -> None:
    """Any report queues a comment. Only trusted ones hide it, since a guest costs nothing."""
    reporter = players.lock(reporter_id)
    comment = _lock_reportable(comment_id, reporter_id)
    if comment.author_id == reporter_id:
        return
    trusted = not players.is_new(reporter) and hooks.matches.has_finished_one(reporter_id)
    flag, created = CommentFlag.objects.get_or_create(
        comment=comment, reporter=reporter, defaults={"reason": reason, "trusted": trusted}
    )
    if created:
        comment.attention = Comment.Attention.REPORTED
    elif trusted and not flag.trusted:
        flag.trusted = True
        flag.save(update_fields=["trusted"])
    else:
        return
    if not comment.approved and comment.flags.filter(trusted=True).count() >= FLAGS_TO_HOLD:
        comment.status, comment.attention = Comment.Status.HELD, Comment.Attention.REPORTED
    comment.save(update_fields=["status", "attention"])


@transaction.atomic
def flag_name(player_id: UUID, reporter_id: UUID, reason: str) -> None:
    # Both at once and in order, since two players may report each other.
    found = {player.id for player in moderation.lock_players([player_id, reporter_id])}
    if reporter_id not in found:
        raise NOT_AUTHENTICATED()
    if player_id not in found:
        raise NOT_FOUND()
    if player_id != reporter_id:
        NameFlag.objects.get_or_create(
            player_id=player_id, reporter_id=reporter_id, defaults={"reason": reason}
        )


def _lock_reportable(comment_id: UUID, reporter_id: UUID) -> Comment:
    """One that reports have just hidden may still be on the reporter's screen."""
    for comment in moderation.lock_comments([comment_id]):
        if comment.readable_by(reporter_id) or comment.attention == Comment.Attention.REPORTED:
            return comment
    raise NOT_FOUND()
