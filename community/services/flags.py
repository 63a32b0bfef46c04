"""Players' reports of comments and names.

Reporting oneself does nothing. Neither does reporting twice, unless a moderator has dealt with the
first report and the second gives another reason.
"""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from community.models import Comment, CommentFlag, NameFlag
from community.services import gravity, hooks, moderation, players
from community.services.studio import news
from config.base.problems import NOT_AUTHENTICATED, NOT_FOUND

FLAGS_TO_HOLD = 3


@transaction.atomic
def flag_comment(comment_id: UUID, reporter_id: UUID, reason: str) -> None:
    """Any report queues a comment. Only trusted ones hide it, since anyone can make new guests."""
    reporter = players.lock(reporter_id)
    comment = _lock_reportable(comment_id, reporter_id)
    if comment.author_id == reporter_id:
        return
    was_queued = bool(comment.attention)
    trusted = not players.is_new(reporter) and hooks.matches.has_finished_one(reporter_id)
    flag, created = CommentFlag.objects.get_or_create(
        comment=comment, reporter=reporter, defaults={"reason": reason, "trusted": trusted}
    )
    if created:
        comment.attention = Comment.Attention.REPORTED
    elif not comment.attention and reason != flag.reason:
        comment.attention = Comment.Attention.REPORTED
        flag.reason, flag.trusted, flag.created_at = reason, flag.trusted or trusted, timezone.now()
        flag.save()
    elif trusted and not flag.trusted:
        flag.trusted = True
        flag.save(update_fields=["trusted"])
    else:
        return
    if not comment.approved and comment.flags.filter(trusted=True).count() >= FLAGS_TO_HOLD:
        comment.status, comment.attention = Comment.Status.HELD, Comment.Attention.REPORTED
    hidden = comment.status == Comment.Status.HELD
    comment.gravity = max(comment.gravity, gravity.of(reason, hidden=hidden))
    comment.save(update_fields=["status", "attention", "gravity"])
    if comment.attention and not was_queued:
        news.comments_joined_the_queue([comment.id])


@transaction.atomic
def flag_name(player_id: UUID, reporter_id: UUID, reason: str) -> None:
    # Both players are locked at once and in order, since two players may report each other.
    found = {player.id for player in moderation.lock_players([player_id, reporter_id])}
    if reporter_id not in found:
        raise NOT_AUTHENTICATED()
    if player_id not in found:
        raise NOT_FOUND()
    if player_id != reporter_id:
        with news.if_names_join_the_queue([player_id]):
            _open_name_flag(player_id, reporter_id, reason)


def _open_name_flag(player_id: UUID, reporter_id: UUID, reason: str) -> None:
    flag, _ = NameFlag.objects.get_or_create(
        player_id=player_id, reporter_id=reporter_id, defaults={"reason": reason}
    )
    if flag.closed_in and reason != flag.reason:
        flag.reason, flag.closed_in, flag.created_at = reason, None, timezone.now()
        flag.save()


def _lock_reportable(comment_id: UUID, reporter_id: UUID) -> Comment:
    """A comment that reports have just hidden can be reported, since it may still be on screen."""
    for comment in moderation.lock_comments([comment_id]):
        if comment.readable_by(reporter_id) or comment.attention == Comment.Attention.REPORTED:
            return comment
    raise NOT_FOUND()
